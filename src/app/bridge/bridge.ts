import { wrap, type Remote } from 'comlink';
import type { Job } from '../../jobs/job';
import type { StoppableJob, TaskRunner, Tasks, WorkerMessage } from '../../platform/expose';

export class WorkerError extends Error {
  override name = 'WorkerError';

  constructor(workerName: string) {
    super(`The ${workerName} worker stopped unexpectedly. Your work is intact; try again.`);
  }
}

interface BridgeOptions<Event> {
  /** Completes "The … worker stopped". */
  name: string;
  start: () => Worker;
  onEvent?: (event: Event) => void;
  /** Whatever the worker held in memory is gone. The next call starts a fresh one. */
  onDeath?: (error: WorkerError) => void;
}

interface PendingCall {
  reject: (reason: unknown) => void;
  onProgress?: (report: never) => void;
}

type ResultOf<Task> = Task extends (...parameters: never[]) => infer Result
  ? Awaited<Result>
  : never;

type ReportOf<Task> = Task extends (input: never, job: Job<infer Report>) => unknown
  ? Report
  : never;

/** Owns one worker's life: starts it on first use, carries jobs across, and survives its death. */
export class Bridge<Offered extends Tasks, Event = never> {
  private current?: { worker: Worker; runner: Remote<TaskRunner> };
  private readonly pending = new Map<number, PendingCall>();
  private calls = 0;

  constructor(private readonly options: BridgeOptions<Event>) {}

  /** Cancelling rejects at once, without waiting for the worker to notice. */
  async call<Name extends keyof Offered & string>(
    task: Name,
    input: Parameters<Offered[Name]>[0],
    { signal, stop, onProgress }: StoppableJob<ReportOf<Offered[Name]>> = {},
  ): Promise<ResultOf<Offered[Name]>> {
    signal?.throwIfAborted();
    const { runner } = (this.current ??= this.start());
    const call = ++this.calls;
    const onStop = (): void => void runner.interrupt(call, 'stop');
    const onCancel = (): void => {
      void runner.interrupt(call, 'signal');
      this.pending.get(call)?.reject(signal?.reason);
    };
    signal?.addEventListener('abort', onCancel);
    stop?.addEventListener('abort', onStop);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.pending.set(call, { reject, onProgress });
        runner.run(call, task, input).then(resolve, reject);
        if (stop?.aborted) onStop();
      })) as ResultOf<Offered[Name]>;
    } finally {
      this.pending.delete(call);
      signal?.removeEventListener('abort', onCancel);
      stop?.removeEventListener('abort', onStop);
    }
  }

  /** Ends the worker and frees its memory. Calls in flight reject, by default as cancelled. */
  close(reason: Error = new DOMException('The worker was closed.', 'AbortError')): void {
    this.current?.worker.terminate();
    this.current = undefined;
    for (const call of this.pending.values()) call.reject(reason);
  }

  private start(): NonNullable<typeof this.current> {
    const worker = this.options.start();
    const onDeath = (): void => {
      if (this.current?.worker !== worker) return;
      const error = new WorkerError(this.options.name);
      this.close(error);
      this.options.onDeath?.(error);
    };
    worker.addEventListener('error', onDeath);
    worker.addEventListener('messageerror', onDeath);
    worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
      if (data.kind === 'alive') void navigator.locks.request(data.lock, onDeath);
      if (data.kind === 'progress') this.pending.get(data.call)?.onProgress?.(data.report as never);
      if (data.kind === 'event') this.options.onEvent?.(data.event as Event);
    });
    return { worker, runner: wrap<TaskRunner>(worker) };
  }
}
