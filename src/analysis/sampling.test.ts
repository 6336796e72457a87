import { expect, test } from 'vitest';
import { Random } from '../stats/random';
import { drawEvenly } from './sampling';

const group = (name: string, size: number) => Array.from({ length: size }, (_, n) => name + n);
const GROUPS = [group('a', 500), group('b', 20), group('c', 2)];
const groupsOf = (items: string[]) =>
  items
    .map((item) => item[0])
    .sort()
    .join('');

test('is even wherever the rater stops, until a group runs out', () => {
  const drawn = drawEvenly(GROUPS, 10, new Random(1));
  expect(groupsOf(drawn.slice(0, 3))).toBe('abc');
  expect(groupsOf(drawn)).toBe('aaaabbbbcc');
});

test('never repeats an item', () => {
  expect(drawEvenly(GROUPS, 999, new Random(1)).sort()).toEqual(GROUPS.flat().sort());
});
