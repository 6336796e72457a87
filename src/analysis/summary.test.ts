import { expect, test } from 'vitest';
import { summarise } from './summary';

test('summarises the scored sentences, and counts all of them', () => {
  const summary = summarise([
    { specificity: 0.2, words: 2 },
    { specificity: null, words: 7 },
    { specificity: 0.5, words: 3 },
    { specificity: 0.8, words: 15 },
  ]);
  expect(summary).toEqual({
    sentences: 4,
    words: 27,
    mean: expect.closeTo(0.5, 12),
    weightedMean: expect.closeTo((0.4 + 1.5 + 12) / 20, 12),
    spread: expect.closeTo(Math.sqrt(0.18 / 3), 12),
    generalShare: 1 / 3,
  });
});

test('gives no figures, rather than zeros, where nothing was scored', () => {
  expect(summarise([{ specificity: null, words: 4 }])).toEqual({
    sentences: 1,
    words: 4,
    mean: null,
    weightedMean: null,
    spread: null,
    generalShare: null,
  });
});
