import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../stats/moments';
import { applyCut, checkFilter, type Filter } from './filter';

const SCORES = [0.3, 0.9, NaN, 0.3, 0.1, 0.5];

test.each([
  ['threshold', 0.3, [1, 1, 0, 1, 0, 1]],
  ['threshold', 0, [1, 1, 0, 1, 1, 1]],
  ['percentile', 0, [1, 1, 0, 1, 1, 1]],
  ['percentile', 20, [1, 1, 0, 1, 0, 1]],
  ['percentile', 50, [1, 1, 0, 0, 0, 1]],
  ['percentile', 100, [0, 0, 0, 0, 0, 0]],
  ['count', 1, [0, 1, 0, 0, 0, 0]],
  ['count', 5, [1, 1, 0, 1, 1, 1]],
  ['count', 99, [1, 1, 1, 1, 1, 1]],
] as const)('%s %d', (by, value, kept) => {
  expect([...applyCut(SCORES, { by, value })]).toEqual(kept);
});

test('every whole percentile of 100 rows removes that many', () => {
  for (let value = 0; value <= 100; value++) {
    expect(sum(applyCut(new Float64Array(100), { by: 'percentile', value }))).toBe(100 - value);
  }
});

test('a count keeps what a stable sort puts first', () => {
  const property = fc.property(fc.array(fc.nat(4)), fc.nat(12), (words, value) => {
    const best = [...words.keys()].sort((a, b) => words[b] - words[a]).slice(0, value);
    const expected = words.map((_, index) => Number(best.includes(index)));
    expect([...applyCut(words, { by: 'count', value })]).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test.each<[Filter, RegExp]>([
  [{ remove: 'general', by: 'threshold', value: 30 }, /score from 0 to 1/],
  [{ remove: 'general', by: 'percentile', value: NaN }, /0 to 100/],
  [{ remove: 'short', by: 'threshold', value: 0.3 }, /whole number/],
  [{ remove: 'short', by: 'count', value: -1 }, /whole number/],
])('refuses %j', (filter, message) => {
  expect(() => checkFilter(filter)).toThrow(message);
});
