import type { Scores } from '../../analysis/corpus';
import { runInPool } from '../../jobs/pool';
import type { Model } from '../../specificity/model';
import { useBackend } from '../bridge/backend';
import { scoringWorker, SpecificityWorker } from '../bridge/specificity';

/** Starting a worker takes about as long as scoring this many sentences. */
const SENTENCES_A_WORKER = 8000;
/** Each worker has its own copy of the word vectors. */
const MOST_WORKERS = 4;

function poolSize(sentences: number): number {
  // One GPU is not made faster by more workers.
  const isGpu = useBackend.getState().status?.name === 'webgpu';
  const most = isGpu ? 1 : Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
  return Math.min(most, Math.floor(sentences / SENTENCES_A_WORKER));
}

/** Yields each batch with its scores, in order. `total` is the number of sentences to come. */
export async function* scoreInPool<Batch extends { sentences: string[] }>(
  model: Model,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  total: number,
  signal?: AbortSignal,
): AsyncGenerator<Batch & { scores: Scores }> {
  const own = Array.from({ length: poolSize(total) }, () => new SpecificityWorker('scoring'));
  try {
    yield* runInPool(
      own.length > 0 ? own : [scoringWorker],
      batches,
      async (worker, batch) => ({
        ...batch,
        scores: await worker.call('scoreBatch', { model, sentences: batch.sentences }, { signal }),
      }),
      signal,
    );
  } finally {
    for (const worker of own) worker.close();
  }
}
