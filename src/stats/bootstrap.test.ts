import { expect, test } from 'vitest';
import { bootstrapInterval } from './bootstrap';
import { mean } from './moments';
import { Random } from './random';

const shareOdd = (indices) => mean(indices.map((index) => index % 2));

test('the interval of a proportion is about 1.96 standard errors each way', () => {
  const { value, low, high } = bootstrapInterval(400, shareOdd, new Random(1));
  const margin = 1.96 * Math.sqrt((0.5 * 0.5) / 400);
  expect(value).toBe(0.5);
  expect(low).toBeCloseTo(0.5 - margin, 2);
  expect(high).toBeCloseTo(0.5 + margin, 2);
});

test('the seed decides the interval', () => {
  const withSeed = (seed) => bootstrapInterval(30, mean, new Random(seed));
  expect(withSeed(1)).toEqual(withSeed(1));
  expect(withSeed(1)).not.toEqual(withSeed(2));
});

test('resamples with no value are passed over, and with none there is no interval', () => {
  const gap = ([first, second]) => (first === second ? NaN : second - first);
  expect(bootstrapInterval(2, gap, new Random(1))).toEqual({ value: 1, low: -1, high: 1 });
  expect(bootstrapInterval(0, mean, new Random(1))).toEqual({ value: NaN, low: NaN, high: NaN });
});
