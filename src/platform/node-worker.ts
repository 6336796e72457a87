import { expose, type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { messageOf } from '../errors';
import type { Job, Progress } from '../jobs/job';

type Tasks = Record<string, (input: never, job: never) => unknown>;

interface Runner {
  run(call: number, task: string, input: unknown): unknown;
}

/** Sent on the channel that carries results, so that no report arrives after its result. */
interface ProgressMessage {
  progressOf?: number;
  report: Progress;
}

interface PendingCall extends Pick<Job, 'onProgress'> {
  reject(error: Error): void;
}

class WorkerError extends Error {
  override name = 'WorkerError';
}

/** In `workers/node/NAME.ts`: offers the tasks that `prepare` makes from the worker's set-up. */
export function exposeInThread<Setup>(prepare: (setup: Setup) => Tasks | Promise<Tasks>): void {
  let tasks: Tasks | Promise<Tasks> | undefined;
  const runner: Runner = {
    async run(call, task, input) {
      const job: Job = {
        onProgress: (report) => parentPort!.postMessage({ progressOf: call, report }),
      };
      tasks ??= prepare(workerData as Setup);
      return (await tasks)[task](input as never, job as never);
    },
  };
  expose(runner, nodeEndpoint(parentPort!));
}

/**
 * A thread that runs the built `workers/node/NAME.ts`. It starts on first use, and again after it
 * has died, with the same set-up.
 */
export class NodeWorker<Offered extends Tasks> {
  private current?: { thread: Worker; runner: Remote<Runner> };
  private readonly pending = new Map<number, PendingCall>();
  private calls = 0;

  constructor(
    private readonly name: string,
    private readonly setup?: unknown,
  ) {}

  async call<Name extends keyof Offered & string>(
    task: Name,
    input: Parameters<Offered[Name]>[0],
    { onProgress }: Pick<Job, 'onProgress'> = {},
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const { runner } = (this.current ??= this.start());
    const call = ++this.calls;
    const result = await new Promise((resolve, reject) => {
      this.pending.set(call, { reject, onProgress });
      runner.run(call, task, input).then(resolve, reject);
    }).finally(() => this.pending.delete(call));
    return result as Awaited<ReturnType<Offered[Name]>>;
  }

  /** Ends the thread, which would otherwise keep the process alive. Calls in flight reject. */
  close(reason: Error = new DOMException('The worker was closed.', 'AbortError')): void {
    void this.current?.thread.terminate();
    this.current = undefined;
    for (const call of this.pending.values()) call.reject(reason);
  }

  private start(): NonNullable<typeof this.current> {
    const file = `./worker-${this.name}.js`;
    const thread = new Worker(new URL(file, import.meta.url), { workerData: this.setup });
    // Comlink listens once for each call in flight.
    thread.setMaxListeners(0);
    const onDeath = (cause: string): void => {
      if (this.current?.thread === thread) {
        this.close(new WorkerError(`The ${this.name} worker stopped: ${cause}.`));
      }
    };
    thread.on('message', ({ progressOf = 0, report }: ProgressMessage) => {
      this.pending.get(progressOf)?.onProgress?.(report);
    });
    thread.on('error', (error) => onDeath(messageOf(error)));
    thread.on('exit', (status) => onDeath(`exit status ${status}`));
    return { thread, runner: wrap<Runner>(nodeEndpoint(thread)) };
  }
}
