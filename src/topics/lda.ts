import type { Assets } from '../jobs/assets';
import { checkpoints, type Job } from '../jobs/job';
import { Random } from '../stats/random';
import { isDue, reportInterval, type Chain, type ChainProgress, type ChainTask } from './chain';
import { kernelSweeper, loadGibbsKernel } from './gibbs';
import { startGibbs } from './gibbs-state';
import { countTails, logJoint, optimisePriors } from './priors';

/** Sweeps between two looks at the likelihood and the priors. */
const ROUND = 10;
/** Priors fitted to the random start would hold the chain there. */
const BURN_IN = 50;

/** Latent Dirichlet allocation by collapsed Gibbs sampling. */
export async function fitLda(
  assets: Assets,
  { documents, vocabularySize, topics, sweeps, seed }: ChainTask,
  job: Job<ChainProgress> = {},
): Promise<Chain> {
  const checkpoint = checkpoints(job.signal);
  const random = new Random(seed);
  const state = startGibbs(documents, vocabularySize, topics, random);
  const sweep = await kernelSweeper(await loadGibbsKernel(assets), state);

  for (let done = 1; done <= sweeps; done++) {
    await checkpoint();
    sweep(random);
    if (!isDue(done, ROUND, sweeps)) continue;
    const tails = countTails(state);
    if (done >= BURN_IN) optimisePriors(state, tails);
    if (!isDue(done, ROUND * reportInterval(sweeps / ROUND), sweeps)) continue;
    const logLikelihood = logJoint(state, tails) / documents.words.length;
    job.onProgress?.({ done, total: sweeps, logLikelihood });
  }

  const counts = new Float32Array(vocabularySize * topics);
  for (let word = 0; word < vocabularySize; word++) {
    const row = word * state.width;
    counts.set(state.wordCounts.subarray(row, row + topics), word * topics);
  }
  return { method: 'lda', topics, counts, alpha: state.alpha, beta: state.beta };
}
