/** Runs in Chromium, on the app's own workers, with no special headers. */
import { inBatches } from '../../src/analysis/corpus';
import { Bridge } from '../../src/app/bridge/bridge';
import { runContest, type Result } from '../../src/benchmark/contest';
import { syntheticData, type BenchmarkData } from '../../src/benchmark/synthetic';
import type { Assets } from '../../src/jobs/assets';
import { runInPool } from '../../src/jobs/pool';
import { arrangeCorpus } from '../../src/paraphrase/corpus';
import { readRows } from '../../src/paraphrase/judging';
import { loadBundledModel } from '../../src/specificity/bundled';
import { loadLexicon } from '../../src/text/lexicon';
import { fitTopics } from '../../src/topics/fit';
import { tasksIn, type OfferedTasks } from '../../src/topics/remote';
import type { SpecificityTasks } from '../../workers/specificity';

const SENTENCES = 100_000;
const DOCUMENTS = 1000;

/** Times a job on two workers in turn with one. Throws if the results ever differ. */
async function twoAgainstOne<Worker>(
  job: string,
  workers: Worker[],
  run: (workers: Worker[]) => Promise<unknown>,
): Promise<Result> {
  const results: unknown[] = [];
  const result = await runContest({
    job,
    unit: 'jobs',
    work: 1,
    rounds: 11,
    ours: async () => results.push(await run(workers)),
    baseline: async () => results.push(await run(workers.slice(1))),
  });
  if (new Set(results.map((each) => JSON.stringify(each))).size > 1) {
    throw new Error(`Two workers and one disagree on ${job}.`);
  }
  return result;
}

async function measureScoring(assets: Assets, sentences: string[]): Promise<Result> {
  const model = await loadBundledModel(assets, 'general');
  const start = (): Worker =>
    new Worker(new URL('../../workers/specificity.ts', import.meta.url), { type: 'module' });
  const bridges = [1, 2].map(() => new Bridge<SpecificityTasks>({ name: 'scoring', start }));
  await Promise.all(bridges.map((bridge) => bridge.call('start', 'wasm')));
  return twoAgainstOne('scoring', bridges, async (workers) => {
    const scores = [];
    const batches = runInPool(workers, inBatches(sentences), (worker, batch) =>
      worker.call('scoreBatch', { model, sentences: batch }),
    );
    for await (const batch of batches) scores.push(batch);
    return scores;
  });
}

async function measureTopics(documents: string[]): Promise<Result[]> {
  const start = (): Worker =>
    new Worker(new URL('../../workers/topics.ts', import.meta.url), { type: 'module' });
  const pool = [1, 2].map(() => tasksIn(new Bridge<OfferedTasks>({ name: 'topic', start })));
  const model = await fitTopics(pool, documents, {});
  const lines = documents.map((text) => text.split('\n'));
  const corpus = arrangeCorpus({
    text: lines.flat(),
    document: lines.flatMap((ofDocument, index) => ofDocument.map(() => `${index}`)),
  });
  return [
    await twoAgainstOne(
      'topic chains',
      pool,
      async (workers) => (await fitTopics(workers, documents, {})).id,
    ),
    await twoAgainstOne('windows', pool, async (workers) => {
      const options = { window: 15, acrossDocuments: false };
      const readings = await readRows(workers, model, corpus, [...corpus.text.keys()], options);
      return readings.map(({ mixtures }) => mixtures[0][0]);
    }),
  ];
}

export async function measurePool(assets: Assets, data: Partial<BenchmarkData>): Promise<Result[]> {
  const { sentences, documents } = { ...syntheticData(await loadLexicon(assets)), ...data };
  return [
    await measureScoring(
      assets,
      Array.from({ length: SENTENCES }, (_, index) => sentences[index % sentences.length]),
    ),
    ...(await measureTopics(documents.slice(0, DOCUMENTS))),
  ];
}
