import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import { Backends, type BackendChoice } from '../kernels/backends';
import type { BackendName } from '../kernels/device';
import { Embedding } from '../specificity/batches';
import { loadBundledModel } from '../specificity/bundled';
import { Scorer } from '../specificity/scorer';
import { loadLexicon } from '../text/lexicon';
import { runContest, type Contest, type Result } from './contest';
import type { JobName } from './jobs';
import { ldaContests } from './lda';
import { scoreContest } from './score';
import { syntheticData, type BenchmarkData } from './synthetic';
import { trainContest } from './train';

export interface BenchmarkRequest {
  job: JobName;
  /** For our side. The baselines always run on one core. */
  backend: BackendChoice;
  /** What is missing is made up. */
  data?: Partial<BenchmarkData>;
}

export type BenchmarkResult = Result & { backend: BackendName };

export async function runBenchmark(
  assets: Assets,
  { job, backend, data }: BenchmarkRequest,
  { signal }: Job = {},
): Promise<BenchmarkResult> {
  const lexicon = await loadLexicon(assets);
  const { sentences, documents } = { ...syntheticData(lexicon), ...data };
  if (job === 'lda20' || job === 'lda100') {
    const contests = await ldaContests(assets, documents);
    const result = await runContest(
      contests.find((contest) => contest.job === job)!,
      signal,
    );
    return { ...result, backend: 'wasm' };
  }

  const model = await loadBundledModel(assets, 'general');
  const backends = await Backends.start(assets, backend);
  return backends.run(Infinity, async (device) => {
    const ours = new Scorer(new Embedding(lexicon, device));
    // The baseline has a lexicon of its own, so that neither side warms the other's cache of words.
    const stock = { lexicon: await loadLexicon(assets), device: backends.wasm };
    const contest: Contest =
      job === 'score'
        ? scoreContest(ours, stock, model, sentences)
        : trainContest(ours.embedding, stock, model, sentences);
    try {
      return { ...(await runContest(contest, signal)), backend: device.name };
    } finally {
      ours.dispose();
    }
  });
}
