import { expect, test } from 'vitest';
import { mean, median, standardDeviation, sum } from './moments';

test('sum, mean, and a deviation that divides by n', () => {
  // The squared distances from 5 are 9, 1, 1, 1, 0, 0, 4 and 16: 32 in all.
  const values = [2, 4, 4, 4, 5, 5, 7, 9];
  expect([sum(values), mean(values), standardDeviation(values)]).toEqual([40, 5, 2]);
});

test('a large offset does not swamp the deviation', () => {
  expect(standardDeviation([1e9 - 1, 1e9 + 1])).toBe(1);
});

test('the median orders by value, and leaves its input alone', () => {
  const values = [100, 9, 20, -1];
  expect(median(values)).toBe(14.5);
  expect(values).toEqual([100, 9, 20, -1]);
  expect(median([100, 9, 20])).toBe(20);
});

test('no values have a sum of 0, and nothing else', () => {
  expect([sum([]), mean([]), standardDeviation([]), median([])]).toEqual([0, NaN, NaN, NaN]);
});
