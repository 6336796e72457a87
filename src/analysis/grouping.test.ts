import { expect, test } from 'vitest';
import { formatDay, readDates } from './dates';
import { groupCells, readNumbers } from './grouping';

test('a few values are groups, in natural order, with empty cells last', () => {
  const { labels, groupOf, axis } = groupCells(['10', '2', '', ' 2', '-1', '-3']);
  expect(labels).toEqual(['-3', '-1', '2', '10', '(empty)']);
  expect([...groupOf]).toEqual([3, 2, 4, 2, 1, 0]);
  expect(axis).toBeUndefined();
  expect(groupCells(['week 10', 'week 9']).labels).toEqual(['week 9', 'week 10']);
});

test('a many-valued number falls into ranges that keep equal values together', () => {
  const cells = [...new Array(24).fill('0'), ...Array.from({ length: 24 }, (_, n) => `${n + 1}`)];
  const { labels, groupOf, axis } = groupCells([...cells, 'n/a']);
  expect(labels).toEqual(['0', '1 to 4', '5 to 8', '9 to 12', '13 to 16', '17 to 20', '21 to 24']);
  expect([groupOf[23], groupOf[24], groupOf[47], groupOf[48]]).toEqual([0, 1, 6, -1]);
  expect(axis?.kind).toBe('number');
});

test.each([
  [10, '2021-01-01'],
  [100, 'Week of 2020-12-28'],
  [700, '2021-01'],
  [2000, '2021 Q1'],
  [9000, '2021'],
])('%i days of dates start with the period %s', (days, first) => {
  const cells = Array.from({ length: days }, (_, day) => formatDay(18_628 + day));
  expect(groupCells(cells.reverse()).labels[0]).toBe(first);
});

test.each([
  ['2021-04-03T23:59:00+09:00'],
  ['2021/4/3'],
  ['03.04.2021'],
  ['4/3/21 10:15 PM'],
  ['3 April 2021'],
  ['3-Apr-2021'],
  ['April 3rd, 2021'],
  ['Sat, 03 Apr 2021 10:00:00 GMT'],
  ['Sat Apr 03 20:19:24 +0000 2021'],
])('reads the date %s', (cell) => {
  expect(formatDay(readDates([cell]).days[0])).toBe('2021-04-03');
});

test('the column decides between day and month, and says when it cannot', () => {
  const british = readDates(['03/04/2021', '25/04/2021']);
  expect([formatDay(british.days[0]), british.assumption]).toEqual(['2021-04-03', null]);
  expect(readDates(['03/04/2021']).assumption).toMatch(/month first/);
  expect([...readDates(['2021-02-30', 'Room 2021', '']).days]).toEqual([NaN, NaN, NaN]);
});

test('the column decides what a comma in a number means', () => {
  expect([...readNumbers(['1,200', '$3.5', '', '0x1F'])]).toEqual([1200, 3.5, NaN, NaN]);
  expect([...readNumbers(['1,200', '3,5', '1.234,5 €'])]).toEqual([1.2, 3.5, 1234.5]);
});
