import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import { runInPool } from '../jobs/pool';
import type { Bags } from './bags';
import type { ChainProgress, ChainTask } from './chain';
import { fitLda } from './lda';
import { testChain, type TestedChain } from './perplexity';
import { fitPlsi } from './plsi';
import { readWindows, type Readings, type WindowTask } from './readings';
import { readTerms, type Terms } from './terms';

/** The heavy steps. Each depends on its input alone, so any thread gives the same result. */
export type TopicTasks = {
  readTerms(texts: readonly string[], job?: Job): Promise<Terms>;
  fitChain(task: ChainTask & { heldOut: Bags }, job?: Job<ChainProgress>): Promise<TestedChain>;
  readWindows(task: WindowTask, job?: Job): Promise<Readings>;
};

/** Runs the steps on the calling thread. */
export function topicTasks(assets: Assets): TopicTasks {
  return {
    readTerms,
    async fitChain(task, job) {
      const chain = await (task.method === 'lda' ? fitLda(assets, task, job) : fitPlsi(task, job));
      return testChain(chain, { seen: task.documents, heldOut: task.heldOut });
    },
    readWindows,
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
