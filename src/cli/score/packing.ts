import { packScores, scoreAt, type Scores } from '../../analysis/corpus';
import type { SentenceScore } from '../../specificity/score';
import type { ScoredSentence } from '../../specificity/texts';

export type ScoredPiece = SentenceScore & { text: string };

/** The sentences of some texts, as they cross between threads: in typed arrays, without words. */
export interface PackedTexts {
  /** How many sentences each text has. */
  counts: Int32Array;
  from: Int32Array;
  to: Int32Array;
  scores: Scores;
}

export function packTexts(texts: ScoredSentence[][]): PackedTexts {
  const sentences = texts.flat();
  return {
    counts: new Int32Array(texts.map(({ length }) => length)),
    from: new Int32Array(sentences.map(({ from }) => from)),
    to: new Int32Array(sentences.map(({ to }) => to)),
    scores: packScores(sentences),
  };
}

export function unpackTexts(texts: string[], packed: PackedTexts): ScoredPiece[][] {
  let next = 0;
  return texts.map((whole, index) => {
    const pieces: ScoredPiece[] = [];
    for (const end = next + packed.counts[index]; next < end; next++) {
      const { specificity, words, note } = scoreAt(packed.scores, next) as SentenceScore;
      const text = whole.slice(packed.from[next], packed.to[next]);
      pieces.push({ text, specificity, words, note });
    }
    return pieces;
  });
}
