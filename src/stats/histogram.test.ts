import { expect, test } from 'vitest';
import { histogram, normalDensity } from './histogram';

test('a score on an edge goes to the bin above, and 1 to the last', () => {
  expect(histogram([0, 0.24, 0.25, 0.5, 1], 4)).toEqual([2, 1, 1, 1]);
});

test('missing scores are not counted', () => {
  expect(histogram([null, NaN, 0.9], 2)).toEqual([0, 1]);
});

test('the normal density matches the standard table', () => {
  expect(normalDensity(0, 0, 1)).toBeCloseTo(0.39894, 5);
  expect(normalDensity(5, 3, 2)).toBeCloseTo(0.24197 / 2, 5);
});
