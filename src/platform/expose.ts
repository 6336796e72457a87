import { expose } from 'comlink';
import type { Job } from '../jobs/job';

/** A job that can also be told to end early and keep what it has. */
export type StoppableJob<Report> = Job<Report> & { stop?: AbortSignal };

/** What a worker offers: functions of one clonable input and a job. */
export type Tasks = Record<string, (input: never, job: never) => unknown>;

/** The worker's side of the bridge, as Comlink sees it. */
export interface TaskRunner {
  run(call: number, task: string, input: unknown): Promise<unknown>;
  interrupt(call: number, how: 'signal' | 'stop'): void;
}

/** Sent on the channel that carries results, so that no report arrives after its result. */
export type WorkerMessage =
  | { kind: 'alive'; lock: string }
  | { kind: 'progress'; call: number; report: unknown }
  | { kind: 'event'; event: unknown };

function send(message: WorkerMessage): void {
  self.postMessage(message);
}

/** Tells the page of something that belongs to no call, such as a change of backend. */
export function announce(event: unknown): void {
  send({ kind: 'event', event });
}

/** Offers the tasks to the page, which reaches them through a `Bridge`. */
export function exposeTasks(tasks: Tasks): void {
  const running = new Map<number, Record<'signal' | 'stop', AbortController>>();
  const runner: TaskRunner = {
    async run(call, task, input) {
      const controllers = { signal: new AbortController(), stop: new AbortController() };
      const job: StoppableJob<unknown> = {
        signal: controllers.signal.signal,
        stop: controllers.stop.signal,
        onProgress: (report) => send({ kind: 'progress', call, report }),
      };
      running.set(call, controllers);
      try {
        return await tasks[task](input as never, job as never);
      } finally {
        running.delete(call);
      }
    },
    interrupt: (call, how) => running.get(call)?.[how].abort(),
  };
  expose(runner);
  holdLockForLife();
}

/** A worker that is killed fires no event, but its locks are released, and the page sees that. */
function holdLockForLife(): void {
  if (!('locks' in navigator)) return;
  const lock = `particulars-worker-${crypto.randomUUID()}`;
  navigator.locks
    .request(lock, () => new Promise(() => send({ kind: 'alive', lock })))
    .catch(() => {
      // Blocked storage blocks locks too. Crashes are then noticed by their error event alone.
    });
}
