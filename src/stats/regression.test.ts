import { expect, test } from 'vitest';
import { fitRidge, predictLinear } from './regression';

const near = (weights, bias) => ({
  weights: weights.map((weight) => expect.closeTo(weight, 9)),
  bias: expect.closeTo(bias, 9),
});

test('a prediction is the weighted sum and the bias', () => {
  expect(predictLinear({ weights: [2, -3], bias: 5 }, [10, 1])).toBe(22);
});

test('with no penalty, a plane is recovered', () => {
  const rows = [
    [0, 0],
    [1, 0],
    [1, 2],
    [4, 3],
  ];
  const targets = rows.map(([x, y]) => 2 * x - 3 * y + 5);
  expect(fitRidge(rows, targets, 0)).toEqual(near([2, -3], 5));
});

test('the penalty shrinks the slope to Sxy / (Sxx + penalty), and spares the bias', () => {
  // Sxy is 4 and Sxx is 2, and the line passes through the means (2, 14).
  expect(fitRidge([[1], [2], [3]], [12, 14, 16], 6)).toEqual(near([0.5], 13));
});

test('twin columns share a weight, and a constant one gets none', () => {
  const rows = [-1, 0, 1].map((x) => [x, x, 7]);
  // Each twin gets Sxy / (2 Sxx + penalty).
  expect(fitRidge(rows, [-2, 0, 2], 1)).toEqual(near([0.8, 0.8, 0], 0));
});
