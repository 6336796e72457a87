import * as tf from '@tensorflow/tfjs-core';
import type { BiLstmInputs } from './bilstm';
import type { Perceptron } from './perceptron';

export type BackendName = 'webgpu' | 'wasm';

/** A started TensorFlow.js backend, with the fused kernels registered. */
export interface Device {
  name: BackendName;
  /** The number of rows to allot for `count`. A GPU's buffer pool wants few distinct sizes. */
  capacity(count: number): number;
  /** The given rows of a table, and then any rows at all up to the capacity for that many. */
  gather(table: tf.Tensor2D, rows: readonly number[]): tf.Tensor2D;
  /** The pooled BiLSTM for scoring, where `vectors` is a large table. It has no gradient. */
  encode(inputs: BiLstmInputs): tf.Tensor2D;
  /** Dense layers, for scoring. They have no gradient. */
  perceptron: Perceptron;
  /** A stretch of a vector, in the given shape. It has no gradient. */
  slice(vector: tf.Tensor, start: number, shape: number[]): tf.Tensor;
  /** A tensor's values. Throws a `DeviceError` if they cannot be trusted. */
  read(tensor: tf.Tensor): Promise<Float32Array>;
}

/** The device has failed for good. The work is sound, and another device can do it. */
export class DeviceError extends Error {
  override name = 'DeviceError';
}

/**
 * Runs synchronous tensor code on a device, and frees the tensors that it does not return. Jobs on
 * different devices take turns at every `await`, so each stretch of code has to name its own.
 */
export function runOn<Result extends tf.TensorContainer>(
  device: Device,
  code: () => Result,
): Result {
  // Switching to a backend that has already started takes effect at once.
  if (tf.getBackend() !== device.name) void tf.setBackend(device.name);
  return tf.tidy(code);
}

/** Runs tensor code on a device and returns the values of its result. */
export async function compute(device: Device, code: () => tf.Tensor): Promise<Float32Array> {
  const result = runOn(device, code);
  try {
    return await device.read(result);
  } finally {
    result.dispose();
  }
}
