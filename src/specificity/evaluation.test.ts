import { expect, test } from 'vitest';
import { agreement, agreementChange, evaluate } from './evaluation';

const near = (value) => expect.closeTo(value, 9);
const exactly = (value) => ({ value: near(value), low: near(value), high: near(value) });
const RATINGS = Array.from({ length: 20 }, (_, index) => index / 25);
/** Neighbours change places, so each is 0.04 off. */
const SWAPPED = RATINGS.map((_, index) => RATINGS[index ^ 1]);

test('model and word count are measured on the sentences that have a score', () => {
  const results = [
    [0.1, 9],
    [null, 99],
    [0.5, 7],
    [0.4, 5],
    [0.9, 3],
  ].map(([specificity, words]) => ({ specificity, words }));
  const rated = [0.2, 1, 0.4, 0.6, 0.8].map((rating) => ({ rating }));
  // The model swaps one pair of six, and word count has them all backwards.
  expect(evaluate(results, rated)).toEqual({
    n: 4,
    spearman: near(1 - (6 * 2) / 60),
    kendall: near((5 - 1) / 6),
    mae: near((0.1 + 0.1 + 0.2 + 0.1) / 4),
    length: { spearman: near(-1), kendall: near(-1) },
  });
});

test('a resample keeps each score with its rating', () => {
  const shifted = RATINGS.map((rating) => rating + 0.1);
  expect(agreement(shifted, RATINGS)).toEqual({
    spearman: exactly(1),
    kendall: exactly(1),
    mae: exactly(0.1),
  });
});

test('an imperfect order has an interval round its value', () => {
  const { value, low, high } = agreement(SWAPPED, RATINGS).kendall;
  expect(value).toBeCloseTo((180 - 10) / 190, 9);
  expect(low).toBeLessThan(value);
  expect(high).toBeGreaterThan(value);
});

test('a change is after less before, on the same resamples', () => {
  // The order is the same, so unpaired resamples alone could move the correlations.
  const [before, after] = [0.2, 0.05].map((shift) => SWAPPED.map((score) => score + shift));
  expect(agreementChange(before, after, RATINGS)).toEqual({
    spearman: exactly(0),
    kendall: exactly(0),
    mae: exactly(-0.15),
  });
});
