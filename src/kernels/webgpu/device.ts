import '@tensorflow/tfjs-backend-webgpu';
import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';
import { messageOf } from '../../errors';
import { pooledFromTable, registerBiLstm } from '../bilstm';
import { DeviceError, type Device } from '../device';
import { stockPerceptron } from '../perceptron';
import { capacity, upload, webGpuBiLstm } from './bilstm';

const ERROR_KINDS = ['validation', 'out-of-memory', 'internal'] as const;

/**
 * TensorFlow.js notices neither a lost device nor a shader that fails validation: it returns zeros.
 * So error scopes are always open, and every read closes them, looks, and opens new ones.
 */
export async function startWebGpu(): Promise<Device> {
  // Small tensors would otherwise be read back and computed on the CPU.
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  if (!(await tf.setBackend('webgpu'))) throw new DeviceError('it did not start');
  registerBiLstm('webgpu', webGpuBiLstm);

  const gpu = (tf.backend() as WebGPUBackend).device;
  let failure: string | undefined;
  void gpu.lost.then(() => (failure = 'the GPU device was lost'));
  const openScopes = (): void => ERROR_KINDS.forEach((kind) => gpu.pushErrorScope(kind));
  openScopes();

  async function read(tensor: tf.Tensor): Promise<Float32Array> {
    const values = tensor.data<'float32'>();
    const errors = Promise.all(ERROR_KINDS.map(() => gpu.popErrorScope()));
    openScopes();
    try {
      const [, found] = await Promise.all([values, errors]);
      failure ??= found.find((error) => error)?.message.split('\n')[0];
    } catch (error) {
      failure ??= `the GPU device was lost (${messageOf(error)})`;
    }
    if (failure) throw new DeviceError(failure);
    return values;
  }

  return {
    name: 'webgpu',
    capacity,
    read,
    gather,
    encode: (inputs) => pooledFromTable(inputs, gather),
    perceptron: stockPerceptron,
    slice: (vector, start, shape) =>
      tf.reshape(tf.slice(vector, start, tf.util.sizeFromShape(shape)), shape),
  };
}

function gather(table: tf.Tensor2D, rows: readonly number[]): tf.Tensor2D {
  return tf.gather(table, upload(rows));
}
