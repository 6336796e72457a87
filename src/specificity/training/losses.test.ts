import * as tf from '@tensorflow/tfjs';
import { beforeAll, expect, test } from 'vitest';
import { consistencyLoss, crossEntropy, distributionLoss } from './losses';

beforeAll(() => tf.setBackend('cpu'));

const valueOf = (loss, scores) => loss(tf.tensor1d(scores)).arraySync();
const gradientOf = (loss, scores) => tf.grad(loss)(tf.tensor1d(scores)).arraySync();
const near = (values) => values.map((value) => expect.closeTo(value, 4));

const against = (loss, others) => (scores) => loss(scores, tf.tensor1d(others));
const distribution =
  (regulariser, referenceMean, referenceDeviation, meanWeight = 1) =>
  (scores) =>
    distributionLoss(scores, { regulariser, referenceMean, referenceDeviation, meanWeight });

/** Their mean is 0.5 and their deviation 0.1. */
const BATCH = [0.4, 0.6];

test('cross-entropy is the mean of −log of the chance given to the label', () => {
  const loss = against(crossEntropy, [1, 0]);
  // (log 2 + log 4) / 2, with slopes −1 / 2f and 1 / 2(1 − f).
  expect(valueOf(loss, [0.5, 0.75])).toBeCloseTo(1.5 * Math.LN2, 5);
  expect(gradientOf(loss, [0.5, 0.75])).toEqual(near([-1, 2]));
});

test('with a soft label, cross-entropy is least where the score equals it', () => {
  const loss = against(crossEntropy, [0.25]);
  expect(valueOf(loss, [0.25])).toBeCloseTo(0.25 * Math.log(4) + 0.75 * Math.log(4 / 3), 5);
  expect(gradientOf(loss, [0.25])).toEqual(near([0]));
});

test('consistency is the mean squared gap', () => {
  const loss = against(consistencyLoss, [0.5, 0.5]);
  expect(valueOf(loss, [0.2, 0.9])).toBeCloseTo((0.09 + 0.16) / 2, 6);
  expect(gradientOf(loss, [0.2, 0.9])).toEqual(near([-0.3, 0.4]));
});

test('mean-std adds the gap in deviation to β times the gap in mean', () => {
  expect(valueOf(distribution('mean-std', 0.417, 0.227), BATCH)).toBeCloseTo(0.127 + 0.083, 4);
  expect(valueOf(distribution('mean-std', 0.7, 0.05, 3), BATCH)).toBeCloseTo(0.05 + 3 * 0.2, 4);
  // Too narrow gives slopes of (½, −½), and too high (½, ½) times β.
  expect(gradientOf(distribution('mean-std', 0.417, 0.227, 3), BATCH)).toEqual(near([2, 1]));
});

test('KL runs from the reference to the batch', () => {
  // log(0.1 / 0.2) + (0.04 + 0.01) / 0.02 − ½. The other way round, it would be 0.443.
  expect(valueOf(distribution('kl', 0.4, 0.2), BATCH)).toBeCloseTo(2 - Math.LN2, 3);
});

test.each(['mean-std', 'kl'])('%s is 0 for a batch that matches the reference', (regulariser) => {
  expect(valueOf(distribution(regulariser, 0.5, 0.1), BATCH)).toBeCloseTo(0, 4);
});

test.each([
  ['cross-entropy, sure and wrong', against(crossEntropy, [1, 0]), [0, 1]],
  ['mean-std, with equal scores', distribution('mean-std', 0.4, 0.2), [0.5, 0.5]],
  ['KL, with equal scores', distribution('kl', 0.4, 0.2), [0.5, 0.5]],
])('%s, stays finite', (_, loss, scores) => {
  expect([valueOf(loss, scores), ...gradientOf(loss, scores)].every(Number.isFinite)).toBe(true);
});
