import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import type { Assets } from '../../jobs/assets';
import { pooledFromTable, registerBiLstm } from '../bilstm';
import type { Device } from '../device';
import { WasmBiLstm } from './bilstm';
import { WasmEncoder } from './encoder';
import { gather, slice } from './heap';
import { compilePerceptron } from './perceptron';

const TENSORFLOW_BINARY = 'kernels/tfjs-backend-wasm-simd.wasm';

export async function startWasm(assets: Assets): Promise<Device> {
  if (!(await tf.env().getAsync('WASM_HAS_SIMD_SUPPORT'))) {
    throw new Error('This browser has no WebAssembly SIMD. Update it to run Particulars.');
  }
  // TensorFlow.js can be started only once, so a download that fails should fail here first.
  const [biLstm, encoder, perceptron] = await Promise.all([
    assets.read('kernels/bilstm.wasm').then((binary) => WasmBiLstm.compile(binary)),
    assets.read('kernels/encoder.wasm').then((binary) => WasmEncoder.compile(binary)),
    assets.read('kernels/dense.wasm').then(compilePerceptron),
    assets.read(TENSORFLOW_BINARY),
  ]);
  registerBiLstm('wasm', biLstm);

  // Its thread workers hang in a minified build, and the worker pool uses the cores anyway.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  const path = assets.locate(TENSORFLOW_BINARY);
  // It asks for a path for each of its builds, and takes the one with SIMD.
  setWasmPaths({
    'tfjs-backend-wasm.wasm': path,
    'tfjs-backend-wasm-simd.wasm': path,
    'tfjs-backend-wasm-threaded-simd.wasm': path,
  });
  if (!(await keepingErrorHandlers(() => tf.setBackend('wasm')))) {
    throw new Error('The WebAssembly backend did not start.');
  }
  return {
    name: 'wasm',
    capacity: (count) => count,
    gather,
    encode: (inputs) => encoder.encode(inputs) ?? pooledFromTable(inputs, gather),
    perceptron,
    slice,
    read: (tensor) => tensor.data<'float32'>(),
  };
}

/**
 * In Node, the backend's loader adds handlers that throw every uncaught error again. They would
 * override those of the program that uses us, so they are taken off.
 */
async function keepingErrorHandlers<Result>(load: () => Promise<Result>): Promise<Result> {
  const host = globalThis.process as NodeJS.EventEmitter | undefined;
  const events = host?.listeners ? ['uncaughtException', 'unhandledRejection'] : [];
  const before = events.flatMap((event) => host!.listeners(event));
  const result = await load();
  for (const event of events) {
    for (const handler of host!.listeners(event)) {
      if (!before.includes(handler)) host!.off(event, handler as () => void);
    }
  }
  return result;
}
