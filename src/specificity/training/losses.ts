import * as tf from '@tensorflow/tfjs-core';
import type { TrainingSettings } from '../settings';

/** Keeps logarithms and square roots, and their gradients, finite. */
const EPSILON = 1e-7;

/** Lce = −mean(y · log f + (1 − y) · log(1 − f)). Labels may lie anywhere from 0 to 1. */
export function crossEntropy(scores: tf.Tensor, labels: tf.Tensor): tf.Scalar {
  const specific = tf.mul(labels, tf.log(tf.add(scores, EPSILON)));
  const general = tf.mul(tf.sub(1, labels), tf.log(tf.sub(1 + 2 * EPSILON, scores)));
  return tf.neg(tf.mean(tf.add(specific, general)));
}

/** Lu = mean((f_student − f_teacher)²) */
export function consistencyLoss(student: tf.Tensor, teacher: tf.Tensor): tf.Scalar {
  return tf.mean(tf.square(tf.sub(student, teacher)));
}

type DistributionSettings = Pick<
  TrainingSettings,
  'regulariser' | 'referenceMean' | 'referenceDeviation' | 'meanWeight'
>;

/** Ld: how far the batch's Gaussian (μp, σp) is from the reference (μr, σr). */
export function distributionLoss(scores: tf.Tensor, settings: DistributionSettings): tf.Scalar {
  const mean = tf.mean(scores);
  const deviation = tf.sqrt(tf.add(tf.mean(tf.square(tf.sub(scores, mean))), EPSILON));
  const meanGap = tf.sub(settings.referenceMean, mean);
  return settings.regulariser === 'kl'
    ? klLoss(meanGap, deviation, settings)
    : meanStdLoss(meanGap, deviation, settings);
}

/** |σr − σp| + β · |μr − μp| */
function meanStdLoss(
  meanGap: tf.Tensor,
  deviation: tf.Tensor,
  { referenceDeviation, meanWeight }: DistributionSettings,
): tf.Scalar {
  return tf.add(tf.abs(tf.sub(referenceDeviation, deviation)), tf.mul(meanWeight, tf.abs(meanGap)));
}

/** KL(r ‖ p) = log(σp / σr) + (σr² + (μr − μp)²) / (2σp²) − 1/2 */
function klLoss(
  meanGap: tf.Tensor,
  deviation: tf.Tensor,
  { referenceDeviation }: DistributionSettings,
): tf.Scalar {
  const spread = tf.add(referenceDeviation ** 2, tf.square(meanGap));
  const fit = tf.div(spread, tf.mul(2, tf.square(deviation)));
  return tf.sub(tf.add(tf.log(tf.div(deviation, referenceDeviation)), fit), 0.5);
}
