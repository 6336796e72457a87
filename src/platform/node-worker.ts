import { expose, type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { messageOf } from '../errors';

type Tasks = Record<string, (input: never) => unknown>;

interface Runner {
  run(task: string, input: unknown): unknown;
}

class WorkerError extends Error {
  override name = 'WorkerError';
}

/** In `workers/node/NAME.ts`: offers the tasks that `prepare` makes from the worker's set-up. */
export function exposeInThread<Setup>(prepare: (setup: Setup) => Tasks | Promise<Tasks>): void {
  let tasks: Tasks | Promise<Tasks> | undefined;
  const runner: Runner = {
    run: async (task, input) =>
      (await (tasks ??= prepare(workerData as Setup)))[task](input as never),
  };
  expose(runner, nodeEndpoint(parentPort!));
}

/**
 * A thread that runs the built `workers/node/NAME.ts`. It starts on first use, and again after it
 * has died, with the same set-up.
 */
export class NodeWorker<Offered extends Tasks> {
  private current?: { thread: Worker; runner: Remote<Runner> };
  private readonly rejections = new Set<(error: Error) => void>();

  constructor(
    private readonly name: string,
    private readonly setup?: unknown,
  ) {}

  async call<Name extends keyof Offered & string>(
    task: Name,
    input: Parameters<Offered[Name]>[0],
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const { runner } = (this.current ??= this.start());
    const result = await new Promise((resolve, reject) => {
      this.rejections.add(reject);
      void runner
        .run(task, input)
        .then(resolve, reject)
        .finally(() => this.rejections.delete(reject));
    });
    return result as Awaited<ReturnType<Offered[Name]>>;
  }

  /** Ends the thread, which would otherwise keep the process alive. Calls in flight reject. */
  close(reason: Error = new DOMException('The worker was closed.', 'AbortError')): void {
    void this.current?.thread.terminate();
    this.current = undefined;
    for (const reject of this.rejections) reject(reason);
    this.rejections.clear();
  }

  private start(): NonNullable<typeof this.current> {
    const file = `./worker-${this.name}.js`;
    const thread = new Worker(new URL(file, import.meta.url), { workerData: this.setup });
    // Comlink listens once for each call in flight.
    thread.setMaxListeners(0);
    const onDeath = (cause: string): void => {
      if (this.current?.thread === thread)
        this.close(new WorkerError(`The ${this.name} worker stopped: ${cause}.`));
    };
    thread.on('error', (error) => onDeath(messageOf(error)));
    thread.on('exit', (status) => onDeath(`exit status ${status}`));
    return { thread, runner: wrap<Runner>(nodeEndpoint(thread)) };
  }
}
