import { mean, standardDeviation, sum } from '../stats/moments';

/** A sentence is general if it scores below the middle of the scale. */
export const GENERAL_BELOW = 0.5;

/** The sentences of a row or a document. The four figures are null if none could be scored. */
export interface Summary {
  /** All sentences, scored or not. */
  sentences: number;
  /** The words of all sentences, scored or not. */
  words: number;
  mean: number | null;
  /** Each sentence weighs as many as its words. */
  weightedMean: number | null;
  /** The standard deviation of the scores, divided by n: 0 for one sentence. */
  spread: number | null;
  generalShare: number | null;
}

export function summarise(
  sentences: Iterable<{ specificity: number | null; words: number }>,
): Summary {
  const scores: number[] = [];
  const weights: number[] = [];
  let [count, words] = [0, 0];
  for (const sentence of sentences) {
    count++;
    words += sentence.words;
    if (sentence.specificity === null) continue;
    scores.push(sentence.specificity);
    weights.push(Math.max(1, sentence.words));
  }
  const isScored = scores.length > 0;
  const weighted = scores.map((score, index) => score * weights[index]);
  const general = scores.filter((score) => score < GENERAL_BELOW);
  return {
    sentences: count,
    words,
    mean: isScored ? mean(scores) : null,
    weightedMean: isScored ? sum(weighted) / sum(weights) : null,
    spread: isScored ? standardDeviation(scores) : null,
    generalShare: isScored ? general.length / scores.length : null,
  };
}
