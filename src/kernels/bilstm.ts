import * as tf from '@tensorflow/tfjs-core';
import type { Packing } from './packing';

/*
 * A bidirectional LSTM and the maximum of its states over time, as one op.
 *
 *   vectors  [rows, dimensions]                       frozen, so they get no gradient
 *   weights  [2, dimensions + units + 1, 4 · units]   for each direction, what multiplies
 *                                                     [vector, last hidden state, 1] to give the
 *                                                     gates: input, forget, output, candidate
 *   result   [sentences, 2 · units]                   left to right, then right to left
 *
 * reference.ts says what it computes, in stock ops.
 */

export interface BiLstmInputs {
  vectors: tf.Tensor2D;
  weights: tf.Tensor3D;
  packing: Packing;
}

export interface BiLstmKernel {
  infer(inputs: BiLstmInputs): tf.Tensor2D;
  /** As `infer`, but remembers what the gradient needs. */
  record(inputs: BiLstmInputs): Recording;
}

export interface Recording {
  pooled: tf.Tensor2D;
  /** Tensors to keep until `backward`, which gets them back. */
  tape: tf.Tensor[];
  backward(dPooled: tf.Tensor2D, tape: tf.Tensor[]): tf.Tensor3D;
}

const kernels = new Map<string, BiLstmKernel>();

export function registerBiLstm(backend: string, kernel: BiLstmKernel): void {
  kernels.set(backend, kernel);
}

export function pooledBiLstm(inputs: BiLstmInputs): tf.Tensor2D {
  const kernel = kernels.get(tf.getBackend());
  if (!kernel) throw new Error(`There is no BiLSTM kernel for ${tf.getBackend()}.`);
  if (!tf.engine().isTapeOn()) return tf.tidy(() => kernel.infer(inputs));

  return tf.customGrad((_weights, save) => {
    const recording = kernel.record(inputs);
    (save as tf.GradSaveFunc)(recording.tape);
    return {
      value: recording.pooled,
      gradFunc: (dPooled: tf.Tensor2D, tape: tf.Tensor[]) => recording.backward(dPooled, tape),
    };
  })(inputs.weights);
}

/** The kernels project every vector that they are given, so this picks out those that are read. */
export function pooledFromTable(
  { vectors, weights, packing }: BiLstmInputs,
  gather: (table: tf.Tensor2D, rows: number[]) => tf.Tensor2D,
): tf.Tensor2D {
  const placeOf = new Int32Array(vectors.shape[0]);
  const distinct: number[] = [];
  const rows = packing.rows.map((row) => (placeOf[row] ||= distinct.push(row)) - 1);
  return pooledBiLstm({
    vectors: gather(vectors, distinct),
    weights,
    packing: { ...packing, rows },
  });
}

export interface Sizes {
  dimensions: number;
  units: number;
  sentences: number;
  tokens: number;
}

export function sizesOf({ vectors, weights, packing }: BiLstmInputs): Sizes {
  return {
    dimensions: vectors.shape[1],
    units: weights.shape[2] / 4,
    sentences: packing.starts.length - 1,
    tokens: packing.rows.length,
  };
}
