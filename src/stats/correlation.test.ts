import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaUnderCurve, kendall, pearson, ranks, spearman } from './correlation';

const fewValues = fc.integer({ min: 0, max: 4 });
const RUNS = { seed: 1, numRuns: 200 };

test("Pearson's r", () => {
  // The deviations are (−1, 0, 1) and (−2, −1, 3).
  expect(pearson([1, 2, 3], [1, 2, 6])).toBeCloseTo(5 / Math.sqrt(2 * 14), 12);
  expect(pearson([1, 2, 3], [30, 20, 10])).toBeCloseTo(-1, 12);
});

test('tied values share the mean of their ranks', () => {
  expect([...ranks([30, 10, 20, 10, 30, 30, 4])]).toEqual([6, 2.5, 4, 2.5, 6, 6, 1]);
});

test('without ties, Spearman is 1 − 6Σd² / n(n² − 1)', () => {
  expect(spearman([1, 2, 3, 4, 5], [20, 1, 400, 30, 5000])).toBeCloseTo(1 - (6 * 4) / 120, 12);
});

test('with ties, Spearman correlates the mean ranks and Kendall is tau-b', () => {
  const xs = [1, 2, 2, 3];
  const ys = [1, 1, 2, 3];
  // The ranks lie (−1.5, 0, 0, 1.5) and (−1, −1, 0.5, 1.5) from their mean.
  expect(spearman(xs, ys)).toBeCloseTo(3.75 / 4.5, 12);
  // Of six pairs, four agree, one is tied in x and one in y.
  expect(kendall(xs, ys)).toBeCloseTo(4 / 5, 12);
});

test('Kendall equals a count of every pair', () => {
  const property = fc.property(
    fc.array(fc.tuple(fewValues, fewValues), { size: '+1' }),
    (points) => {
      const signs = points.flatMap(([x, y], index) =>
        points.slice(0, index).map(([a, b]) => [Math.sign(x - a), Math.sign(y - b)]),
      );
      const count = (holds) => signs.filter(holds).length;
      const balance = count(([x, y]) => x * y > 0) - count(([x, y]) => x * y < 0);
      const tau = balance / Math.sqrt(count(([x]) => x !== 0) * count(([, y]) => y !== 0));
      expect(
        kendall(
          points.map(([x]) => x),
          points.map(([, y]) => y),
        ),
      ).toBe(tau);
    },
  );
  fc.assert(property, RUNS);
});

test.each([pearson, spearman, kendall])('%o is NaN where it is undefined', (correlate) => {
  expect(correlate([], [])).toBeNaN();
  expect(correlate([1], [2])).toBeNaN();
  expect(correlate([1, 2, 3], [7, 7, 7])).toBeNaN();
  // The mean of these is not exactly 0.1.
  expect(correlate([0.1, 0.1, 0.1], [1, 2, 4])).toBeNaN();
});

test('the area under the curve counts a tie as half a win', () => {
  // 0.9 beats all three negatives, and 0.4 beats one and ties with one.
  const scores = [0.9, 0.4, 0.1, 0.4, 0.6];
  expect(areaUnderCurve(scores, [true, true, false, false, false])).toBeCloseTo(4.5 / 6, 12);
  expect(areaUnderCurve([1, 2], [true, false])).toBe(0);
  expect(areaUnderCurve([3, 3, 3], [true, false, false])).toBe(0.5);
});

test('one class alone has no area under the curve', () => {
  expect(areaUnderCurve([1, 2], [true, true])).toBeNaN();
  expect(areaUnderCurve([1, 2], [false, false])).toBeNaN();
});
