import { expect, test } from 'vitest';
import { targetSentences } from './target';

const SHORT = 'Rain fell. We left.';
/** Two sentences with this many words between them. */
const rowOf = (words) => `Rain fell. We ${'ran '.repeat(words - 4)}home.`;
const repeated = (row, count) => Array(count).fill(row);

test('a chosen unit is obeyed, and blank rows are dropped', () => {
  expect(targetSentences([SHORT, ' \n'], 'sentence')).toEqual(['Rain fell.', 'We left.']);
  expect(targetSentences([rowOf(80), ' \n'], 'row')).toEqual([rowOf(80)]);
  expect(targetSentences([])).toEqual([]);
});

test.each([
  ['rows of 50 words stay whole', [rowOf(50)], 1],
  ['rows of 51 words are split', [rowOf(51)], 2],
  ['one long row in ten splits none', [rowOf(51), ...repeated(SHORT, 9)], 10],
  ['one in nine splits all', [rowOf(51), ...repeated(SHORT, 8)], 18],
  ['blank rows have no say', [rowOf(51), ...repeated('', 20)], 2],
  [
    'the end of a large corpus has its say',
    [...repeated(SHORT, 1200), ...repeated(rowOf(51), 300)],
    3000,
  ],
])('left to choose, %s', (_, rows, count) => {
  expect(targetSentences(rows)).toHaveLength(count);
});
