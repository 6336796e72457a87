import { expect, test } from 'vitest';
import { fitRidge, predictLinear } from '../stats/regression';
import { compareModels, predictFromLength } from './model-comparison';
import type { SentenceScore } from './score';

test('each prediction from length equals that of a line fitted without it', () => {
  const words = [3, 7, 8, 15, 22, 40];
  const ratings = [0.3, 0.2, 0.5, 0.45, 0.7, 0.6];
  const rows = words.map((count) => [Math.log1p(count)]);
  predictFromLength(words, ratings).forEach((predicted, left) => {
    const line = fitRidge(rows.toSpliced(left, 1), ratings.toSpliced(left, 1), 0);
    expect(predicted).toBeCloseTo(predictLinear(line, rows[left]), 10);
  });
});

test('where length fixes no line, the mean of the other ratings is predicted', () => {
  expect(predictFromLength([5, 5, 5], [0, 0.5, 1])).toEqual(
    [0.75, 0.5, 0.25].map((x) => expect.closeTo(x)),
  );
  expect(predictFromLength([5, 5, 9], [0, 0.5, 1])[2]).toBeCloseTo(0.25);
});

test('unscored sentences count for nobody, and the change is the second model less the first', () => {
  const rated = [0.1, 0.3, 0.5, 0.7, 0.9].map((rating) => ({ text: '', rating }));
  const results = (scores: (number | null)[]): SentenceScore[] =>
    scores.map((specificity, words) => ({ specificity, words, note: '' }));
  const { ratings, change } = compareModels(
    [results([0.3, 0.5, null, 0.9, 0.7]), results([0.1, 0.3, null, 0.7, 0.9])],
    rated,
  );
  expect(ratings).toEqual([0.1, 0.3, 0.7, 0.9]);
  expect(change?.mae.value).toBeCloseTo(-0.2);
  expect(change?.spearman.value).toBeCloseTo(0.2);
});
