import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import { runInPool } from '../jobs/pool';
import type { Chain, ChainProgress, ChainTask } from './chain';
import { fitLda } from './lda';
import { fitPlsi } from './plsi';
import { readWindows, type WindowReading, type WindowTask } from './windows';

/** The heavy steps. Each depends on its input alone, so any thread gives the same result. */
export type TopicTasks = {
  fitChain(task: ChainTask, job?: Job<ChainProgress>): Promise<Chain>;
  readWindows(task: WindowTask, job?: Job): Promise<WindowReading[]>;
};

/** Runs the steps on the calling thread. */
export function topicTasks(assets: Assets): TopicTasks {
  return {
    fitChain: (task, job) =>
      task.method === 'lda' ? fitLda(assets, task, job) : fitPlsi(task, job),
    readWindows,
  };
}

/** A worker that offers `topicTasks`: a bridge in a browser, or a thread in Node. */
interface TopicWorker {
  call(name: keyof TopicTasks, task: ChainTask | WindowTask, job?: object): Promise<unknown>;
}

/** Runs the steps in a worker. */
export function tasksIn(worker: TopicWorker): TopicTasks {
  return {
    fitChain: (task, job) => worker.call('fitChain', task, job) as Promise<Chain>,
    readWindows: (task, job) => worker.call('readWindows', task, job) as Promise<WindowReading[]>,
  };
}

/** One thread, or several to share the work. */
export type TopicPool = TopicTasks | readonly TopicTasks[];

/** Runs `step` on each input, on whichever thread is free, and returns the results in order. */
export async function shareOut<Input, Result>(
  pool: TopicPool,
  inputs: readonly Input[],
  signal: AbortSignal | undefined,
  step: (tasks: TopicTasks, input: Input) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const result of runInPool([pool].flat(), inputs, step, signal)) results.push(result);
  return results;
}
