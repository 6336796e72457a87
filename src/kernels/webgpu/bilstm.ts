import type { WebGPUBackend, WebGPUProgram } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';
import { sizesOf, type BiLstmInputs, type BiLstmKernel } from '../bilstm';
import * as shaders from './shaders';

/** TensorFlow.js pools buffers by exact size and never frees them, so sizes are powers of two. */
export function capacity(count: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(count, 16)));
}

export const webGpuBiLstm: BiLstmKernel = {
  infer: (inputs) => pooledOf(inputs, forward(inputs, false).states),

  record(inputs) {
    const { states, rows, starts } = forward(inputs, true);
    return {
      pooled: pooledOf(inputs, states),
      tape: [inputs.vectors, states, rows, starts],
      backward: (dPooled, tape) => backward(inputs, dPooled, tape),
    };
  },
};

function forward(
  inputs: BiLstmInputs,
  recording: boolean,
): Record<'states' | 'rows' | 'starts', tf.Tensor> {
  const { vectors, weights, packing } = inputs;
  const { units, sentences, tokens } = sizesOf(inputs);
  const rows = upload(packing.rows);
  const starts = upload(packing.starts);
  const projected = dispatch(inputs, {
    name: 'PROJECT',
    buffers: { vectors, weights },
    shape: [capacity(vectors.shape[0]) * 8 * units],
    threads: vectors.shape[0] * 2 * units,
  });
  const states = dispatch(inputs, {
    name: 'FORWARD',
    buffers: { projected, weights, rows, starts },
    shape: [capacity(sentences + (recording ? 6 * tokens : 0)), 2 * units],
    recording,
  });
  return { states, rows, starts };
}

function pooledOf(inputs: BiLstmInputs, states: tf.Tensor): tf.Tensor2D {
  return tf.slice(states as tf.Tensor2D, 0, sizesOf(inputs).sentences);
}

function backward(inputs: BiLstmInputs, dPooled: tf.Tensor, tape: tf.Tensor[]): tf.Tensor3D {
  const [vectors, states, rows, starts] = tape;
  const { weights } = inputs;
  const { units, tokens } = sizesOf(inputs);
  const dGates = dispatch(inputs, {
    name: 'BACKWARD',
    buffers: { dPooled, states, weights, starts },
    shape: [capacity(tokens) * 8 * units],
  });
  return dispatch(inputs, {
    name: 'WEIGHT_GRADIENT',
    buffers: { dGates, vectors, states, rows, starts },
    shape: weights.shape,
    threads: weights.size / 4,
  }) as tf.Tensor3D;
}

export function upload(values: ArrayLike<number>): tf.Tensor1D {
  const padded = new Int32Array(capacity(values.length));
  padded.set(values);
  return tf.tensor1d(padded, 'int32');
}

interface Dispatch {
  name: 'PROJECT' | 'FORWARD' | 'BACKWARD' | 'WEIGHT_GRADIENT';
  buffers: Record<string, tf.Tensor>;
  shape: number[];
  /** Without it, there is a workgroup for each sentence and direction. */
  threads?: number;
  recording?: boolean;
}

/** Goes through the backend's own runner, to share its command batching, buffers and pipelines. */
function dispatch(inputs: BiLstmInputs, call: Dispatch): tf.Tensor {
  const { name, buffers, shape, threads, recording = false } = call;
  const { dimensions, units, sentences } = sizesOf(inputs);
  const program: WebGPUProgram = {
    shaderKey: `biLstm_${name}_${dimensions}_${units}`,
    variableNames: Object.keys(buffers),
    outputShape: shape,
    uniforms: shaders.UNIFORMS,
    workgroupSize: [threads ? shaders.WORKGROUP_SIZE : units, 1, 1],
    dispatch: threads ? [Math.ceil(threads / shaders.WORKGROUP_SIZE), 1, 1] : [sentences, 2, 1],
    dispatchLayout: { x: shape.map((_, axis) => axis) },
    getUserCode: () => shaders.prelude(dimensions, units) + shaders[name],
  };
  const uniforms = [sentences, inputs.vectors.shape[0], Number(recording)];
  const output = (tf.backend() as WebGPUBackend).runWebGPUProgram(
    program,
    Object.values(buffers),
    'float32',
    uniforms.map((value) => ({ type: 'int32', data: [value] })),
  );
  return tf.engine().makeTensorFromTensorInfo(output);
}
