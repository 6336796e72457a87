import { expect, test } from 'vitest';
import { verdictOf } from './verdict';

const UP = { value: 0.1, low: 0.02, high: 0.2 };
const DOWN = { value: -0.1, low: -0.2, high: -0.02 };
const UNSURE = { value: 0.1, low: -0.01, high: 0.2 };
const UNDEFINED = { value: NaN, low: NaN, high: NaN };

test.each([
  [UP, DOWN, 'The new model ranks the sentences more like you and is closer to your ratings.'],
  [UP, UP, 'The new model ranks the sentences more like you but is further from your ratings.'],
  [DOWN, UNSURE, 'The new model ranks the sentences less like you.'],
  [UNDEFINED, DOWN, 'The new model is closer to your ratings.'],
  [UNSURE, UNSURE, 'These ratings cannot tell the two models apart.'],
])('the verdict claims only what the intervals support (%#)', (spearman, mae, verdict) => {
  expect(verdictOf({ spearman, kendall: spearman, mae })).toContain(verdict);
});
