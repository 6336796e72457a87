import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import type { Assets } from '../../jobs/assets';
import { registerBiLstm } from '../bilstm';
import type { Device } from '../device';
import { WasmBiLstm } from './bilstm';

const TENSORFLOW_BINARY = 'tfjs-backend-wasm-simd.wasm';

export async function startWasm(assets: Assets): Promise<Device> {
  if (!(await tf.env().getAsync('WASM_HAS_SIMD_SUPPORT'))) {
    throw new Error('This browser has no WebAssembly SIMD. Update it to run Particulars.');
  }
  // TensorFlow.js can be started only once, so a download that fails should fail here first.
  const [kernel] = await Promise.all([
    assets.read('kernels/bilstm.wasm'),
    assets.read(`kernels/${TENSORFLOW_BINARY}`),
  ]);
  registerBiLstm('wasm', await WasmBiLstm.compile(kernel));

  // Its thread workers hang in a minified build, and the worker pool uses the cores anyway.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths(assets.locate(`kernels/${TENSORFLOW_BINARY}`).slice(0, -TENSORFLOW_BINARY.length));
  if (!(await tf.setBackend('wasm'))) throw new Error('The WebAssembly backend did not start.');
  return {
    name: 'wasm',
    capacity: (count) => count,
    read: (tensor) => tensor.data<'float32'>(),
  };
}
