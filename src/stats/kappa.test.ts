import { expect, test } from 'vitest';
import { cohensKappa, countAnswers, emptyConfusion } from './kappa';

test('gives the value of the definition', () => {
  // Observed .7; chance .5 × .6 + .5 × .4 = .5.
  expect(cohensKappa({ both: 20, firstOnly: 5, secondOnly: 10, neither: 15 })).toBeCloseTo(0.4);
});

test('one answer for all scores zero, however often it is right', () => {
  const confusion = emptyConfusion();
  for (let item = 0; item < 100; item++) countAnswers(confusion, true, item < 90);
  expect(confusion).toEqual({ both: 90, firstOnly: 10, secondOnly: 0, neither: 0 });
  expect(cohensKappa(confusion)).toBe(0);
});

test('is undefined when both judges always give the same answer', () => {
  expect(cohensKappa({ both: 7, firstOnly: 0, secondOnly: 0, neither: 0 })).toBeNull();
  expect(cohensKappa(emptyConfusion())).toBeNull();
});
