import type { Assets } from '../jobs/assets';
import type { Random } from '../stats/random';
import { bagCount } from './bags';
import type { GibbsState } from './gibbs-state';

type KernelSweep = (...values: (number | bigint)[]) => void;

const kernels = new WeakMap<Assets, WebAssembly.Module>();

export async function loadGibbsKernel(assets: Assets): Promise<WebAssembly.Module> {
  const kernel =
    kernels.get(assets) ?? (await WebAssembly.compile(await assets.read('kernels/gibbs.wasm')));
  kernels.set(assets, kernel);
  return kernel;
}

/** Returns a function that draws a new topic for every token of `state`, in WebAssembly SIMD. */
export async function kernelSweeper(
  kernel: WebAssembly.Module,
  state: GibbsState,
): Promise<(random: Random) => void> {
  const { exports } = await WebAssembly.instantiate(kernel, { env: { memory: state.memory } });
  const sweep = exports.sweep as KernelSweep;
  return (random) =>
    sweep(
      state.documents.words.byteOffset,
      state.documents.starts.byteOffset,
      bagCount(state.documents),
      state.assignments.byteOffset,
      state.wordCounts.byteOffset,
      state.documentCounts.byteOffset,
      state.topicCounts.byteOffset,
      state.scratch.byteOffset,
      state.topics,
      state.width,
      state.alpha,
      state.beta,
      state.beta * state.vocabularySize,
      (BigInt(random.uint32()) << 32n) | BigInt(random.uint32()),
    );
}
