import * as tf from '@tensorflow/tfjs-core';
import { pooledBiLstm } from '../kernels/bilstm';
import type { Device } from '../kernels/device';
import { matMul } from '../kernels/matmul';
import type { Packing } from '../kernels/packing';
import type { Layer } from '../kernels/perceptron';
import { DENSE_LAYERS, DENSE_UNITS, WEIGHT_SHAPES, WEIGHT_SIZES } from './model';

/** A batch of sentences, ready for the network. */
export interface Batch {
  vectors: tf.Tensor2D;
  packing: Packing;
  features: tf.Tensor2D;
  /** The linear model's part of each score, already multiplied by its share. */
  linearPart: tf.Tensor1D;
  networkShare: number;
}

export interface Pass {
  /** The tensors of `WEIGHT_SHAPES`. */
  weights: tf.Tensor[];
  /** Each dense layer's mean and variance, in turn. Without them, the batch's own are used. */
  statistics?: tf.Tensor[];
  /** Without statistics: how many equal parts of the batch are each normalised by their own. */
  parts?: number;
  /** For each dense layer: 0 where a unit is dropped, and 1 / (1 − rate) elsewhere. */
  dropoutMasks?: tf.Tensor[];
}

export interface Prediction {
  scores: tf.Tensor1D;
  /** The statistics that were used. A batch's own have a row for each part. */
  statistics: tf.Tensor[];
}

export const VARIANCE_FLOOR = 1e-3;

/**
 * f(x) of Ko, Durrett and Li: a pooled BiLSTM, joined with the shallow features, through three
 * layers with batch normalisation, ReLU and dropout, to one sigmoid.
 */
export function predict(batch: Batch, pass: Pass): Prediction {
  const { parts = 1 } = pass;
  const [encoder, ...rest] = pass.weights;
  const [outputKernel, outputBias] = rest.slice(-2);
  const { vectors, packing, features } = batch;

  const sentence = pooledBiLstm({ vectors, packing, weights: encoder as tf.Tensor3D });
  let hidden = tf.concat([sentence, features], 1);
  const statistics: tf.Tensor[] = [];
  for (let layer = 0; layer < DENSE_LAYERS; layer++) {
    const [kernel, scale, shift] = rest.slice(3 * layer);
    const sums = tf.reshape(matMul(hidden, kernel as tf.Tensor2D), [parts, -1, DENSE_UNITS]);
    const [mean, variance] = pass.statistics?.slice(2 * layer) ?? batchStatistics(sums);
    statistics.push(mean, variance);

    const { gain, bias } = normalisation(scale, shift, mean, variance);
    hidden = tf.reshape(tf.relu(tf.add(tf.mul(sums, gain), bias)), [-1, DENSE_UNITS]);
    if (pass.dropoutMasks) hidden = tf.mul(hidden, pass.dropoutMasks[layer]);
  }
  const logits = tf.add(matMul(hidden, outputKernel as tf.Tensor2D), outputBias);
  return { scores: scoresOf(logits, batch), statistics };
}

/** The network once its statistics are fixed, when batch normalisation is part of each layer. */
export type Folded = { encoder: tf.Tensor3D; layers: Layer[] };

export function fold(device: Device, weights: tf.Tensor, statistics: tf.Tensor): Folded {
  const [encoder, ...rest] = splitWeights(device, weights);
  const moments = splitStatistics(statistics);
  const hidden = Array.from({ length: DENSE_LAYERS }, (_, layer) => {
    const [kernel, scale, shift] = rest.slice(3 * layer);
    const [mean, variance] = moments.slice(2 * layer);
    const { gain, bias } = normalisation(scale, shift, mean, variance);
    return { kernel: tf.mul(kernel, gain), bias };
  });
  const [kernel, bias] = rest.slice(-2);
  return { encoder: encoder as tf.Tensor3D, layers: [...hidden, { kernel, bias }] as Layer[] };
}

/** The scores of `predict` with those statistics and no dropout, in less time. */
export function infer(device: Device, batch: Batch, { encoder, layers }: Folded): tf.Tensor1D {
  const { vectors, packing, features } = batch;
  const sentence = device.encode({ vectors, packing, weights: encoder });
  return scoresOf(device.perceptron([sentence, features], layers), batch);
}

/** scale · (x − mean) / √variance + shift = gain · x + bias */
function normalisation(
  scale: tf.Tensor,
  shift: tf.Tensor,
  mean: tf.Tensor,
  variance: tf.Tensor,
): Record<'gain' | 'bias', tf.Tensor> {
  const gain = tf.mul(scale, tf.rsqrt(tf.add(variance, VARIANCE_FLOOR)));
  return { gain, bias: tf.sub(shift, tf.mul(mean, gain)) };
}

function scoresOf(logits: tf.Tensor, { networkShare, linearPart }: Batch): tf.Tensor1D {
  return tf.add(tf.mul(tf.sigmoid(tf.reshape(logits, [-1])), networkShare), linearPart);
}

function batchStatistics(sums: tf.Tensor): tf.Tensor[] {
  const mean = tf.mean(sums, 1, true);
  return [mean, tf.mean(tf.square(tf.sub(sums, mean)), 1, true)];
}

/** Weights are kept as one vector, so that the optimiser and the teacher take a few ops in all. */
export function splitWeights(device: Device, weights: tf.Tensor): tf.Tensor[] {
  let end = 0;
  return WEIGHT_SIZES.map((size, index) =>
    device.slice(weights, (end += size) - size, WEIGHT_SHAPES[index]),
  );
}

export function splitStatistics(statistics: tf.Tensor): tf.Tensor[] {
  return tf.split(statistics, 2 * DENSE_LAYERS);
}

export function join(tensors: tf.Tensor[]): tf.Tensor1D {
  return tf.concat(tensors.map((tensor) => tf.reshape<tf.Rank.R1>(tensor, [-1])));
}
