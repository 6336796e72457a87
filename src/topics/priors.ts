import type { GibbsState } from './gibbs-state';

/*
 * LDA's likelihood and its gradient depend on the counts only through
 *
 *   log Γ(x + n) − log Γ(x) = Σ_{i<n} log(x + i)    and    ψ(x + n) − ψ(x) = Σ_{i<n} 1 / (x + i),
 *
 * so a set of counts is kept as its tail: `tail[i]` is how many of them exceed i.
 */
type Tail = Float64Array;

interface Tails {
  wordCounts: Tail;
  topicCounts: Tail;
  documentCounts: Tail;
  documentLengths: Tail;
}

const FIXED_POINT_STEPS = 5;
/** A corpus too small to say what its priors are would send them to zero or without bound. */
const ALPHA_RANGE = [1e-3, 5] as const;
const BETA_RANGE = [1e-3, 1] as const;

function tailOf(counts: Float32Array): Tail {
  let largest = 0;
  for (let at = 0; at < counts.length; at++) if (counts[at] > largest) largest = counts[at];
  const tail = new Float64Array(largest);
  for (let at = 0; at < counts.length; at++) if (counts[at] > 0) tail[counts[at] - 1]++;
  for (let count = largest - 2; count >= 0; count--) tail[count] += tail[count + 1];
  return tail;
}

function logRise(tail: Tail, from: number): number {
  let total = 0;
  for (let step = 0; step < tail.length; step++) total += tail[step] * Math.log(from + step);
  return total;
}

function slope(tail: Tail, from: number): number {
  let total = 0;
  for (let step = 0; step < tail.length; step++) total += tail[step] / (from + step);
  return total;
}

function clamp(value: number, [least, most]: readonly [number, number]): number {
  return Math.min(Math.max(value, least), most);
}

export function countTails(state: GibbsState): Tails {
  const { starts } = state.documents;
  const lengths = Float32Array.from(starts.subarray(1), (end, index) => end - starts[index]);
  return {
    wordCounts: tailOf(state.wordCounts),
    topicCounts: tailOf(state.topicCounts.subarray(0, state.topics)),
    documentCounts: tailOf(state.documentCounts),
    documentLengths: tailOf(lengths),
  };
}

/** log P(words, assignments | α, β), with the topics and the mixtures integrated out. */
export function logJoint(state: GibbsState, tails: Tails): number {
  const { alpha, beta, topics, vocabularySize } = state;
  return (
    logRise(tails.wordCounts, beta) -
    logRise(tails.topicCounts, vocabularySize * beta) +
    logRise(tails.documentCounts, alpha) -
    logRise(tails.documentLengths, topics * alpha)
  );
}

/** Minka's fixed-point iteration for a symmetric Dirichlet over `size` outcomes. */
function fitPrior(start: number, size: number, counts: Tail, totals: Tail): number {
  let prior = start;
  for (let step = 0; step < FIXED_POINT_STEPS; step++) {
    prior *= slope(counts, prior) / (size * slope(totals, size * prior));
  }
  return prior;
}

/** Moves α and β towards the values that maximise `logJoint`. */
export function optimisePriors(state: GibbsState, tails: Tails): void {
  const alpha = fitPrior(state.alpha, state.topics, tails.documentCounts, tails.documentLengths);
  const beta = fitPrior(state.beta, state.vocabularySize, tails.wordCounts, tails.topicCounts);
  state.alpha = clamp(alpha, ALPHA_RANGE);
  state.beta = clamp(beta, BETA_RANGE);
}
