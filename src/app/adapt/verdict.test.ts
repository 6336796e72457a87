import { expect, test } from 'vitest';
import { verdictOf } from './verdict';

const UP = { value: 0.1, low: 0.02, high: 0.2 };
const DOWN = { value: -0.1, low: -0.2, high: -0.02 };
const UNSURE = { value: 0.1, low: -0.01, high: 0.2 };
const UNDEFINED = { value: NaN, low: NaN, high: NaN };

test.each([
  [UP, DOWN, 'The new model orders the sentences better and is closer to the ratings.'],
  [UP, UP, 'The new model orders the sentences better but is further from the ratings.'],
  [DOWN, UNSURE, 'The new model orders the sentences worse.'],
  [UNDEFINED, DOWN, 'The new model is closer to the ratings.'],
  [UNSURE, UNSURE, 'These ratings cannot tell the two models apart.'],
])('the verdict claims only what the intervals support (%#)', (spearman, mae, verdict) => {
  expect(verdictOf({ spearman, kendall: spearman, mae })).toContain(verdict);
});
