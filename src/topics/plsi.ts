import { checkpoints, type Job } from '../jobs/job';
import { Random } from '../stats/random';
import { bagCount, packBags, wordsOf, type Bags } from './bags';
import {
  isDue,
  reportInterval,
  TEMPER,
  type Chain,
  type ChainProgress,
  type ChainTask,
} from './chain';

/** Leaves a word some probability in a topic that never held it, for the sake of unseen text. */
const SMOOTHING = 0.01;
/** Expected counts below this are dropped at the end, which makes the model file small. */
const NEGLIGIBLE = 0.05;
/** Added to every count, so that no probability underflows and no row sums to zero. */
const FLOOR = 1e-30;

/**
 * Probabilistic latent semantic indexing by tempered EM (Hofmann 1999), with T = `TEMPER`:
 *
 *   E:  P(k | d, w) ∝ (P(k | d) · P(w | k))^T
 *   M:  P(w | k) ∝ Σ_d n_dw · P(k | d, w),    P(k | d) ∝ Σ_w n_dw · P(k | d, w)
 *
 * No step lowers the objective  Σ_dw n_dw · (1/T) · log Σ_k (P(k | d) · P(w | k))^T.
 */
export async function fitPlsi(
  { documents, vocabularySize, topics, sweeps, seed }: ChainTask,
  job: Job<ChainProgress> = {},
): Promise<Chain> {
  const checkpoint = checkpoints(job.signal);
  const random = new Random(seed);
  const randomCounts = (rows: number): Float64Array =>
    Float64Array.from({ length: rows * topics }, () => 0.5 + random.uniform());
  const wordCounts = randomCounts(vocabularySize);
  const documentCounts = randomCounts(bagCount(documents));
  const wordWeights = new Float64Array(wordCounts.length);
  const distinct = countDistinct(documents);

  for (let done = 1; done <= sweeps; done++) {
    await checkpoint();
    temperColumns(wordCounts, topics, wordWeights);
    const objective = expect(distinct, wordWeights, wordCounts, documentCounts, topics);
    if (!isDue(done, reportInterval(sweeps), sweeps)) continue;
    job.onProgress?.({ done, total: sweeps, logLikelihood: objective / documents.words.length });
  }

  const counts = Float32Array.from(wordCounts, (count) => (count < NEGLIGIBLE ? 0 : count));
  return { method: 'plsi', topics, counts, alpha: 0, beta: SMOOTHING };
}

/** Each document's distinct words, with how often it uses them. */
function countDistinct(documents: Bags): Bags & { repeats: Int32Array } {
  const tallies = Array.from({ length: bagCount(documents) }, (_, index) => {
    const tally = new Map<number, number>();
    for (const word of wordsOf(documents, index)) tally.set(word, (tally.get(word) ?? 0) + 1);
    return { words: [...tally.keys()], repeats: [...tally.values()] };
  });
  return {
    ...packBags(tallies.map((tally) => tally.words)),
    repeats: packBags(tallies.map((tally) => tally.repeats)).words,
  };
}

/** Writes P(w | k)^T. */
function temperColumns(counts: Float64Array, topics: number, weights: Float64Array): void {
  const totals = new Float64Array(topics);
  for (let row = 0; row < counts.length; row += topics) {
    for (let topic = 0; topic < topics; topic++) totals[topic] += counts[row + topic];
  }
  for (let row = 0; row < counts.length; row += topics) {
    for (let topic = 0; topic < topics; topic++) {
      weights[row + topic] = Math.exp(TEMPER * Math.log(counts[row + topic] / totals[topic]));
    }
  }
}

/** Replaces both tables of counts by their expectations, and returns the objective before. */
function expect(
  { words, starts, repeats }: Bags & { repeats: Int32Array },
  wordWeights: Float64Array,
  wordCounts: Float64Array,
  documentCounts: Float64Array,
  topics: number,
): number {
  const weights = new Float64Array(topics);
  const joint = new Float64Array(topics);
  let objective = 0;
  wordCounts.fill(FLOOR);
  for (let index = 0; index < starts.length - 1; index++) {
    const inDocument = index * topics;
    let length = 0;
    for (let topic = 0; topic < topics; topic++) length += documentCounts[inDocument + topic];
    for (let topic = 0; topic < topics; topic++) {
      weights[topic] = Math.exp(TEMPER * Math.log(documentCounts[inDocument + topic] / length));
      documentCounts[inDocument + topic] = FLOOR;
    }
    for (let entry = starts[index]; entry < starts[index + 1]; entry++) {
      const ofWord = words[entry] * topics;
      let total = 0;
      for (let topic = 0; topic < topics; topic++) {
        total += joint[topic] = weights[topic] * wordWeights[ofWord + topic];
      }
      objective += repeats[entry] * Math.log(total);
      const scale = repeats[entry] / total;
      for (let topic = 0; topic < topics; topic++) {
        wordCounts[ofWord + topic] += joint[topic] * scale;
        documentCounts[inDocument + topic] += joint[topic] * scale;
      }
    }
  }
  return objective / TEMPER;
}
