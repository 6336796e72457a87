import { StateEffect, StateField, type EditorState } from '@codemirror/state';
import type { SentenceScore } from '../../specificity/score';
import type { Span } from '../../text/sentences';

/** A sentence or heading with its score. Code blocks have none. */
export interface Sentence extends Span {
  text: string;
  score: SentenceScore | null;
}

export const setSentences = StateEffect.define<Sentence[]>();

/**
 * The sentences as last scored. Until the next scores arrive, their offsets follow the edits, so
 * that colours stay on their words and nothing flickers.
 */
export const sentencesField = StateField.define<Sentence[]>({
  create: () => [],
  update(sentences, { effects, changes }) {
    for (const effect of effects) if (effect.is(setSentences)) return effect.value;
    if (changes.empty) return sentences;
    return sentences.map((sentence) => {
      const from = changes.mapPos(sentence.from, 1);
      const to = Math.max(from, changes.mapPos(sentence.to, -1));
      return from === sentence.from && to === sentence.to ? sentence : { ...sentence, from, to };
    });
  },
});

/** The index of the sentence at the caret, or of the one just before it on the same line. */
export function chosenIndex(state: EditorState): number | null {
  const caret = state.selection.main.from;
  const sentences = state.field(sentencesField);
  const index = sentences.findLastIndex(({ from, to }) => from <= caret && from < to);
  return index >= 0 && sentences[index].to >= state.doc.lineAt(caret).from ? index : null;
}

export function specificityOf(sentence: Sentence): number | null {
  return sentence.score?.specificity ?? null;
}
