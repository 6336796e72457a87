import { setFlagsFromString } from 'node:v8';
import type { Row } from '../../corpus/table';
import { runInPool } from '../../jobs/pool';
import { NodeWorker } from '../../platform/node-worker';
import { unpackTexts, type ScoredPiece } from './packing';
import type { Scorer, ScorerSetup } from './scorer';

export interface ScoredBatch {
  rows: Row[];
  /** For each row, its sentences. */
  sentences: ScoredPiece[][];
}

/** Scores a table as it streams: in this thread, or with more than one job, in that many others. */
export async function* scoreBatches(
  table: { textColumn: number; batches: AsyncIterable<Row[]> | Iterable<Row[]> },
  setup: ScorerSetup,
  jobs: number,
): AsyncGenerator<ScoredBatch> {
  // Left alone, V8 lets garbage pile up to four times what is in use, which only long runs reach.
  setFlagsFromString('--heap-growing-percent=20');
  const scoreRows = async (rows: Row[], score: Scorer['score']): Promise<ScoredBatch> => {
    const texts = rows.map((row) => row[table.textColumn]);
    return { rows, sentences: unpackTexts(texts, await score(texts)) };
  };
  if (jobs === 1) {
    const { score } = await (await import('./scorer')).startScorer(setup);
    for await (const rows of table.batches) yield await scoreRows(rows, score);
    return;
  }
  const workers = Array.from({ length: jobs }, () => new NodeWorker<Scorer>('score', setup));
  try {
    yield* runInPool(workers, table.batches, (worker, rows) =>
      scoreRows(rows, (texts) => worker.call('score', texts)),
    );
  } finally {
    for (const worker of workers) worker.close();
  }
}
