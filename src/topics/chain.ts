import type { Progress } from '../jobs/job';
import type { Bags } from './bags';
import type { Method } from './settings';

/** One fit from one random start, by either method. */
export interface Chain {
  method: Method;
  topics: number;
  /** `counts[word * topics + topic]`: the tokens of a word that a topic is expected to hold. */
  counts: Float32Array;
  /** The Dirichlet priors on mixtures and on topics. pLSI has no α, and β only smooths it. */
  alpha: number;
  beta: number;
}

/** All that a worker needs to fit a chain. */
export interface ChainTask {
  method: Method;
  documents: Bags;
  vocabularySize: number;
  topics: number;
  sweeps: number;
  seed: number;
}

export interface ChainProgress extends Progress {
  /** Per token: LDA's log joint probability, or the objective of pLSI's tempered EM. */
  logLikelihood: number;
}

const MOST_REPORTS = 100;

/** Every how many rounds a chain reports, so that a long fit does not flood its listener. */
export function reportInterval(rounds: number): number {
  return Math.ceil(rounds / MOST_REPORTS);
}

/** True at the first round, the last, and every so many between. */
export function isDue(done: number, every: number, rounds: number): boolean {
  return done === 1 || done % every === 0 || done === rounds;
}

/** The exponent of pLSI's tempered EM, as in the paper. */
export const TEMPER = 0.9;

export function topicTotals({ counts, topics }: Chain): Float64Array {
  const totals = new Float64Array(topics);
  for (let row = 0; row < counts.length; row += topics) {
    for (let topic = 0; topic < topics; topic++) totals[topic] += counts[row + topic];
  }
  return totals;
}

/** Renumbers the topics from the largest down. */
export function sortTopics(chain: Chain): Chain {
  const totals = topicTotals(chain);
  const order = [...totals.keys()].sort((first, second) => totals[second] - totals[first]);
  const counts = chain.counts.map((_, cell) => {
    const topic = cell % chain.topics;
    return chain.counts[cell - topic + order[topic]];
  });
  return { ...chain, counts };
}

/** Computes a table once for each chain. The chain must not change afterwards. */
export function perChain<Table>(compute: (chain: Chain) => Table): (chain: Chain) => Table {
  const tables = new WeakMap<Chain, Table>();
  return (chain) => {
    if (!tables.has(chain)) tables.set(chain, compute(chain));
    return tables.get(chain) as Table;
  };
}

/** P(word | topic) = (n_wk + β) / (n_k + Vβ), laid out as `counts` is. */
export const wordProbabilities = perChain((chain) => {
  const { counts, topics, beta } = chain;
  const smoothing = (counts.length / topics) * beta;
  const totals = topicTotals(chain);
  return counts.map((count, cell) => (count + beta) / (totals[cell % topics] + smoothing));
});
