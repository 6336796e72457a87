import { Bridge } from '../src/app/bridge/bridge';
import { browserAssets } from '../src/platform/browser';
import { exposeTasks } from '../src/platform/expose';
import { tasksIn, type OfferedTasks } from '../src/topics/remote';
import { topicTasks } from '../src/topics/tasks';
import { studyTasks } from '../src/paraphrase/study';

/** A model has four chains unless told otherwise, so more workers would stand idle. */
const MOST_WORKERS = 4;

const startWorker = (): Worker =>
  new Worker(new URL('./topics.ts', import.meta.url), { type: 'module' });

const workers = Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
const pool =
  workers > 1 && typeof Worker === 'function'
    ? Array.from({ length: workers }, () =>
        tasksIn(new Bridge<OfferedTasks>({ name: 'topic', start: startWorker })),
      )
    : topicTasks(browserAssets);

exposeTasks(studyTasks(pool));
