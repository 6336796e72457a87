import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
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
