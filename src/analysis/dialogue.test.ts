import { expect, test } from 'vitest';
import { compareFilters } from './dialogue';
import { diversity } from './diversity';

test('distinct unigrams and bigrams are types for each token, within each text', () => {
  expect(diversity(['The cat saw the cat', 'the dog'])).toEqual({
    texts: 2,
    tokens: 7,
    unigrams: { types: 4, perToken: 4 / 7 },
    bigrams: { types: 4, perToken: 4 / 7 },
  });
});

test('Remove General keeps as many pairs as Remove Short, but other ones', () => {
  const answers: [string, number | null][] = [
    ['I do not really know', 0.1],
    ['Gate 12', 0.7],
    ['Yes', 0.05],
    ['The 9:40 train from Leeds tonight', 0.9],
    ['', null],
  ];
  const { all, short, general } = compareFilters(
    answers.map(([answer, specificity]) => {
      return { question: 'Well?', answer, specificity, words: answer.split(' ').length };
    }),
  );
  expect([all.texts, short.texts, general.texts]).toEqual([5, 2, 2]);
  expect([short.meanWords, general.meanWords]).toEqual([5.5, 4]);
  expect([short.meanSpecificity, general.meanSpecificity]).toEqual([0.5, 0.8]);
  expect(short.onlyHere).toMatchObject({ count: 1, examples: [{ answer: answers[0][0] }] });
  expect(general.onlyHere).toMatchObject({ count: 1, examples: [{ answer: 'Gate 12' }] });
});
