import { StateField, type EditorState, type Transaction } from '@codemirror/state';
import { endsWithStop } from '../../text/wrapping';
import { chosenIndex, sentencesField, setSentences, type Sentence } from './sentences';

/** A run of edits in one place. */
interface Revision {
  from: number;
  to: number;
  /** The sentence that stood there. Null while something new is being written. */
  original: string | null;
}

function begin({ startState, changes }: Transaction, from: number, to: number): Revision {
  const touched = startState
    .field(sentencesField)
    .filter((sentence) => sentence.from <= to && sentence.to >= from);
  const only = touched.length === 1 ? touched[0] : undefined;
  return {
    from: changes.mapPos(Math.min(from, only?.from ?? from), -1),
    to: changes.mapPos(Math.max(to, only?.to ?? to), 1),
    original: only?.text ?? null,
  };
}

function afterEdit(revision: Revision | null, transaction: Transaction): Revision {
  let [from, to] = [Infinity, -Infinity];
  transaction.changes.iterChangedRanges((start, end) => {
    [from, to] = [Math.min(from, start), Math.max(to, end)];
  });
  if (!revision || from < revision.from || to > revision.to) return begin(transaction, from, to);
  return {
    from: transaction.changes.mapPos(revision.from, -1),
    to: transaction.changes.mapPos(revision.to, 1),
    original: revision.original,
  };
}

/** Typing on past the end of a sentence writes a new one, which has no earlier score. */
function afterScoring(revision: Revision, sentences: Sentence[], caret: number): Revision | null {
  const within = sentences.filter(({ from, to }) => to > revision.from && from <= caret);
  const original = within.length > 1 ? null : revision.original;
  const isFinished = within.length > 0 && endsWithStop(within[within.length - 1].text);
  return original === null && isFinished ? null : { ...revision, original };
}

export const revisionField = StateField.define<Revision | null>({
  create: () => null,
  update(revision, transaction) {
    if (transaction.docChanged) return afterEdit(revision, transaction);
    if (!revision) return null;
    const caret = transaction.newSelection.main.from;
    for (const effect of transaction.effects) {
      if (effect.is(setSentences)) return afterScoring(revision, effect.value, caret);
    }
    return transaction.selection && revision.original === null ? null : revision;
  },
});

/** What the chosen sentence said before it was edited, if it was. */
export function originalOfChosen(state: EditorState): string | null {
  const revision = state.field(revisionField);
  const index = chosenIndex(state);
  if (!revision || index === null) return null;
  const { from, to, text } = state.field(sentencesField)[index];
  const isRevised = from <= revision.to && to >= revision.from && text !== revision.original;
  return isRevised ? revision.original : null;
}
