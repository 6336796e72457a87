/** A worker stopped without answering. Calling it again starts a fresh one. */
function isWorkerDeath(error: unknown): boolean {
  return error instanceof Error && error.name === 'WorkerError';
}

/** Each worker has its next task waiting, so that it never idles while a result is handled. */
const TASKS_PER_WORKER = 2;
/** Counting those that are done, and wait for an earlier one that a slower worker has. */
const MOST_AHEAD_PER_WORKER = 4;

/**
 * Shares tasks among workers and yields the results in the order of the tasks. Only a few are taken
 * ahead, so a stream of any length needs little memory. A task whose worker dies is tried once
 * more. Any other failure, or a cancel, ends the run; closing the workers is up to the caller.
 *
 * A worker is whatever `run` can call: a Comlink bridge in a browser, or a thread in Node. No
 * memory is shared, so a static host needs no special headers.
 */
export async function* runInPool<Worker, Task, Result>(
  workers: readonly Worker[],
  tasks: AsyncIterable<Task> | Iterable<Task>,
  run: (worker: Worker, task: Task) => Promise<Result>,
  signal?: AbortSignal,
): AsyncGenerator<Result, void> {
  if (workers.length === 0) throw new RangeError('A pool needs at least one worker.');
  const loads = workers.map(() => 0);
  const results: Promise<Result>[] = [];
  const running = new Set<Promise<Result>>();
  let onEnd = (): void => {};
  let isOver = false;

  async function start(task: Task): Promise<Result> {
    const index = loads.indexOf(Math.min(...loads));
    loads[index]++;
    try {
      return await run(workers[index], task);
    } catch (error) {
      if (!isWorkerDeath(error) || isOver) throw error;
      return await run(workers[index], task);
    } finally {
      loads[index]--;
    }
  }

  try {
    for await (const task of tasks) {
      signal?.throwIfAborted();
      const result = start(task);
      const end = (): void => {
        running.delete(result);
        onEnd();
      };
      // It is awaited in its turn. Until then its failure must not count as unhandled.
      result.then(end, end);
      running.add(result);
      results.push(result);
      while (running.size >= TASKS_PER_WORKER * workers.length) {
        await unlessAborted(new Promise<void>((resolve) => (onEnd = resolve)), signal);
      }
      const isFull = (): boolean => results.length >= MOST_AHEAD_PER_WORKER * workers.length;
      while (isFull() || (results.length > 0 && !running.has(results[0]))) {
        yield await unlessAborted(results.shift()!, signal);
      }
    }
    for (const result of results) yield await unlessAborted(result, signal);
  } finally {
    isOver = true;
  }
}

async function unlessAborted<Result>(
  result: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  let onAbort = (): void => {};
  const aborted = new Promise<never>(
    (_, reject) => (onAbort = () => reject(signal?.reason as Error)),
  );
  signal?.addEventListener('abort', onAbort);
  try {
    return await Promise.race([result, aborted]);
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}
