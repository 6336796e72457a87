import { expect, test } from 'vitest';
import { pk } from './segmentation';

test.each([
  [[4], 0],
  [[], 2 / 6],
  [[5], 2 / 6],
  [[4, 7], 1 / 6],
])('Pk of %j, where eight lines change topic at the fifth', (found, expected) => {
  expect(pk(8, [4], found)).toBe(expected);
});
