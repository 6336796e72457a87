export interface GpuCalls {
  dispatches: number;
  /** Buffers that were mapped to be read on the CPU. */
  reads: number;
}

/** Counts what some work asks of WebGPU. The counts are the same on any adapter. */
export async function countGpuCalls(work: () => unknown): Promise<GpuCalls> {
  const calls = { dispatches: 0, reads: 0 };
  const restorers = [
    count(
      globalThis.GPUComputePassEncoder?.prototype,
      'dispatchWorkgroups',
      () => calls.dispatches++,
    ),
    count(globalThis.GPUBuffer?.prototype, 'mapAsync', () => calls.reads++),
  ];
  try {
    await work();
  } finally {
    for (const restore of restorers) restore();
  }
  return calls;
}

function count(prototype: object | undefined, method: string, onCall: () => void): () => void {
  if (!prototype) return () => {};
  const original = Reflect.get(prototype, method) as (...values: unknown[]) => unknown;
  Reflect.set(prototype, method, function (this: unknown, ...values: unknown[]) {
    onCall();
    return original.apply(this, values);
  });
  return () => void Reflect.set(prototype, method, original);
}
