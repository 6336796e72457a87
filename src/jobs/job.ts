export interface Progress {
  done: number;
  total: number;
}

/** What every long computation accepts. An aborted job rejects with the signal's reason. */
export interface Job<Report = Progress> {
  signal?: AbortSignal;
  onProgress?: (report: Report) => void;
}

/**
 * Resolves in a later task, so that messages (a cancel among them) are delivered meanwhile.
 * Timers would do, but browsers throttle them to one a second in a background tab.
 */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    // Node drains message ports before it looks at timers or signals.
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

const TIME_SLICE_MS = 30;

/**
 * Returns a function to await between the steps of a loop. It gives the event loop a turn once in
 * each time slice, and throws if the job was cancelled.
 */
export function checkpoints(signal?: AbortSignal): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart >= TIME_SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
