import { expect, test, vi } from 'vitest';
import { ratedRows } from './rated-table';

const tableOf = (cells, column = 'rating') => ({
  name: 'mine.csv',
  columns: [column, 'text'],
  textColumn: 1,
  rows: cells.map((cell, index) => [cell, `Sentence ${index + 1}`]),
});
const ratingsOf = (table, options) => ratedRows(table, options).map(({ rating }) => rating);

test('reads the usual spellings of a number', () => {
  expect(ratingsOf(tableOf(['0', ' 1.0 ', '.5', '0,25', '+1e-1']))).toEqual([0, 1, 0.5, 0.25, 0.1]);
});

test('a scale is mapped onto 0 to 1', () => {
  expect(ratingsOf(tableOf(['1', '2', '5']), { scale: [1, 5] })).toEqual([0, 0.25, 1]);
  expect(ratingsOf(tableOf(['-2', '0', '1']), { scale: [-2, 2] })).toEqual([0, 0.5, 0.75]);
});

test('the column is the named one, or else "rating", or else "label"', () => {
  const table = {
    ...tableOf([]),
    columns: ['Label', 'text', 'Rating', 'mine'],
    rows: [['0', 'Hi', '1', '.5']],
  };
  expect(ratingsOf(table, { ratingColumn: 'mine' })).toEqual([0.5]);
  expect(ratingsOf(table)).toEqual([1]);
  expect(ratingsOf(tableOf(['1'], 'Label'))).toEqual([1]);
});

test('rows that lack a text or a rating are left out, with one warning', () => {
  const table = tableOf(['', 'NA', '0', 'n/a', 'null', '1']);
  table.rows[5][1] = ' ';
  const onWarning = vi.fn();
  expect(ratedRows(table, { onWarning })).toEqual([{ text: 'Sentence 3', rating: 0 }]);
  expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('left out 5 of'));
});

test.each([
  ['mine.csv, row 2: the rating "high" is not a number', tableOf(['1', 'high'])],
  ['"0x1" is not a number', tableOf(['0x1'])],
  ['row 3: the rating "4" is out of range', tableOf(['1', '', '4'])],
  ['must lie from 1 (general) to 5', tableOf(['0']), { scale: [1, 5] }],
  ['No row of mine.csv has a text and a rating', tableOf(['NA'])],
  ['"rating" not found in mine.csv. Its columns are: stars, text', tableOf(['1'], 'stars')],
  ['"score" not found in mine.csv', tableOf(['1']), { ratingColumn: 'score' }],
])('says: %s', (message, table, options = {}) => {
  expect(() => ratedRows(table, options)).toThrow(message);
});
