/** Runs in Chromium. The counts are the same on a software adapter as on a real one. */
import { StockScorer } from '../../src/benchmark/score';
import { StockTrainer } from '../../src/benchmark/train';
import type { Assets } from '../../src/jobs/assets';
import { Backends } from '../../src/kernels/backends';
import { Embedding } from '../../src/specificity/batches';
import { loadBundledModel } from '../../src/specificity/bundled';
import { exampleOf } from '../../src/specificity/examples';
import { Scorer } from '../../src/specificity/scorer';
import { paperSettings } from '../../src/specificity/settings';
import { MeanTeacher } from '../../src/specificity/training/mean-teacher';
import { Random } from '../../src/stats/random';
import { loadLexicon } from '../../src/text/lexicon';
import { countGpuCalls } from './gpu-calls';

const OPENINGS = ['trains', 'boats', 'cars', 'planes'];

/** For one batch of sentences that are `length` tokens long. */
export async function countDispatches(
  assets: Assets,
  length: number,
): Promise<Record<string, number>> {
  const lexicon = await loadLexicon(assets);
  const model = await loadBundledModel(assets, 'general');
  const tokens = OPENINGS.map((word) => [word, ...Array<string>(length - 1).fill('leave')]);
  const examples = tokens.map((sentence) => exampleOf(lexicon.read(sentence)));
  const step = {
    source: examples.slice(0, 2),
    labels: [0, 1],
    target: examples.slice(2),
    isWarm: true,
  };

  const backends = await Backends.start(assets, 'webgpu');
  return backends.run(Infinity, async (device) => {
    if (device.name !== 'webgpu') throw new Error(backends.status.notice ?? 'No WebGPU.');
    const embedding = new Embedding(lexicon, device);
    const scorer = new Scorer(embedding);
    const trainer = new MeanTeacher(embedding, model, paperSettings(), false, new Random(1));
    const stockScorer = new StockScorer({ lexicon, device }, model);
    const stockTrainer = new StockTrainer({ lexicon, device }, model);
    const jobs = {
      score: () => scorer.score(model, examples),
      'score, stock': () => stockScorer.score(tokens.map((sentence) => sentence.join(' '))),
      train: () => trainer.step(step),
      'train, stock': () => stockTrainer.step(step),
    };
    const counts: Record<string, number> = {};
    for (const [name, job] of Object.entries(jobs)) {
      await job(); // The first call also sets up weights and the optimiser's state.
      counts[name] = (await countGpuCalls(job)).dispatches;
    }
    return counts;
  });
}
