/** Runs in Chromium, on the app's own workers, with no special headers. */
import { inBatches } from '../../src/analysis/corpus';
import { Bridge } from '../../src/app/bridge/bridge';
import { runContest, type Result } from '../../src/benchmark/contest';
import { syntheticData, type BenchmarkData } from '../../src/benchmark/synthetic';
import type { Assets } from '../../src/jobs/assets';
import { runInPool } from '../../src/jobs/pool';
import { loadBundledModel } from '../../src/specificity/bundled';
import { loadLexicon } from '../../src/text/lexicon';
import { fitTopics } from '../../src/topics/fit';
import { shareOut, tasksIn, type TopicTasks } from '../../src/topics/tasks';
import type { SpecificityTasks } from '../../workers/specificity';

const BATCH = 2048;
const WINDOW_TASKS = 8;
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
    rounds: 7,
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
    const batches = runInPool(workers, inBatches(sentences, BATCH), (worker, batch) =>
      worker.call('score', { model, sentences: batch }),
    );
    for await (const batch of batches) scores.push(batch);
    return scores;
  });
}

async function measureTopics(documents: string[]): Promise<Result[]> {
  const start = (): Worker =>
    new Worker(new URL('../../workers/topics.ts', import.meta.url), { type: 'module' });
  const pool = [1, 2].map(() => tasksIn(new Bridge<TopicTasks>({ name: 'topic', start })));
  const { vocabulary, chains } = await fitTopics(pool, documents, {});
  const passages = documents.map((text) => {
    const lines = text.split(/(?<=[.?!])\s+/);
    return { lines, targets: [...lines.keys()] };
  });
  const shares = inBatches(passages, Math.ceil(passages.length / WINDOW_TASKS));
  return [
    await twoAgainstOne(
      'topic chains',
      pool,
      async (workers) => (await fitTopics(workers, documents, {})).id,
    ),
    await twoAgainstOne('windows', pool, async (workers) => {
      const readings = await shareOut(workers, shares, undefined, (tasks, share) =>
        tasks.readWindows({ model: { vocabulary, chains }, passages: share, size: 15 }),
      );
      return readings.flat().map(({ mixtures }) => mixtures[0][0]);
    }),
  ];
}

export async function measurePool(assets: Assets, data: Partial<BenchmarkData>): Promise<Result[]> {
  const { sentences, documents } = { ...syntheticData(await loadLexicon(assets)), ...data };
  return [
    await measureScoring(assets, sentences),
    ...(await measureTopics(documents.slice(0, DOCUMENTS))),
  ];
}
