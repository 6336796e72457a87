import { create } from 'zustand';
import { DEFAULT_JUDGING } from '../../paraphrase/judging';
import { savedNotes, type Notes } from '../../storage/paraphrases';
import { EXAMPLES } from './examples';
import { keep } from './saving';

/** What the user typed, marked and chose. It is small, and saved at every change. */
export const useNotes = create<Notes>(() => ({
  tab: 'pair',
  typed: EXAMPLES[0].pair,
  marks: [],
  method: 'lda',
  judging: DEFAULT_JUDGING,
}));

const { loaded, save } = keep(savedNotes, {
  current: useNotes.getState,
  adopt: (notes) => notes && useNotes.setState(notes),
});
export const notesLoaded = loaded;

export function changeNotes(change: Partial<Notes>): void {
  useNotes.setState(change);
  save();
}

/** Records the user's own judgement of a pair of wordings, or with `undefined` takes it back. */
export function markPair(key: string, dependent: boolean | undefined): void {
  const others = useNotes.getState().marks.filter(([marked]) => marked !== key);
  changeNotes({ marks: dependent === undefined ? others : [...others, [key, dependent]] });
}
