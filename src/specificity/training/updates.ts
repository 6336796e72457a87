import * as tf from '@tensorflow/tfjs-core';
import type { TrainingSettings } from '../settings';

/** θ ← α·θ + (1 − α)·φ */
export function movingAverage(average: tf.Tensor, latest: tf.Tensor, decay: number): tf.Tensor {
  return tf.add(tf.mul(average, decay), tf.mul(latest, 1 - decay));
}

/** α_t = min(1 − 1/(t + 1), α), for t from 0: the teacher is a plain mean until α takes over. */
export function teacherDecayAt(step: number, decay: number): number {
  return Math.min(1 - 1 / (step + 1), decay);
}

export type AdamState = Record<'weights' | 'momentum' | 'velocity', tf.Tensor>;

const ADAM_EPSILON = 1e-8;

/** One step of Adam (Kingma and Ba 2015), counted from 0. */
export function adam(
  state: AdamState,
  gradient: tf.Tensor,
  step: number,
  { learningRate, beta1, beta2 }: Pick<TrainingSettings, 'learningRate' | 'beta1' | 'beta2'>,
): AdamState {
  const momentum = movingAverage(state.momentum, gradient, beta1);
  const velocity = movingAverage(state.velocity, tf.mul(gradient, gradient), beta2);
  const rate = (learningRate * Math.sqrt(1 - beta2 ** (step + 1))) / (1 - beta1 ** (step + 1));
  const direction = tf.mul(momentum, tf.rsqrt(tf.add(velocity, ADAM_EPSILON ** 2)));
  return { weights: tf.sub(state.weights, tf.mul(direction, rate)), momentum, velocity };
}
