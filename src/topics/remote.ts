import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import type { TestedChain } from './perplexity';
import type { Readings, WindowTask } from './readings';
import { topicTasks, type TopicTasks } from './tasks';
import type { Terms } from './terms';
import type { InferenceModel } from './windows';

/*
 * The topic tasks in a worker. A model is large and takes time to prepare, so it is sent once, under
 * a serial number, and the worker keeps the last that it got.
 */

type BriefTask = Omit<WindowTask, 'model'> & { serial: number; model?: InferenceModel };

export type OfferedTasks = Omit<TopicTasks, 'readWindows'> & {
  /** Null if the task has no model, and the worker has another or, after a restart, none. */
  readWindows(task: BriefTask, job?: Job): Promise<Readings | null>;
};

/** The worker's side. */
export function offeredTasks(assets: Assets): OfferedTasks {
  const tasks = topicTasks(assets);
  let kept: { serial: number; model: InferenceModel } | undefined;
  return {
    ...tasks,
    async readWindows({ serial, model, ...task }, job) {
      if (model) kept = { serial, model };
      return kept?.serial === serial
        ? tasks.readWindows({ ...task, model: kept.model }, job)
        : null;
    },
  };
}

/** A bridge in a browser, or a thread in Node. */
interface TopicWorker {
  call(
    name: keyof OfferedTasks,
    task: Parameters<OfferedTasks[keyof OfferedTasks]>[0],
    job?: object,
  ): Promise<unknown>;
}

/** The caller's side. */
export function tasksIn(worker: TopicWorker): TopicTasks {
  let sent = { serial: 0, chains: {} };
  return {
    readTerms: (texts, job) => worker.call('readTerms', texts, job) as Promise<Terms>,
    fitChain: (task, job) => worker.call('fitChain', task, job) as Promise<TestedChain>,
    async readWindows({ model, ...task }, job) {
      const isNew = sent.chains !== model.chains;
      if (isNew) sent = { serial: sent.serial + 1, chains: model.chains };
      const brief = { ...task, serial: sent.serial };
      const call = (input: BriefTask): Promise<Readings | null> =>
        worker.call('readWindows', input, job) as Promise<Readings | null>;
      const readings = isNew ? null : await call(brief);
      if (readings) return readings;
      return (await call({ ...brief, model }))!;
    },
  };
}
