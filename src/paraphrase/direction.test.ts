import { expect, test } from 'vitest';
import type { SentenceScore } from '../specificity/score';
import { directionFinder, findDirection } from './direction';

const scored = (specificity: number): SentenceScore => ({ specificity, words: 5, note: '' });
const foreign: SentenceScore = { specificity: null, words: 5, note: 'not English' };

test.each([
  ['A person is writing', 'A person is writing with a pencil', 0.3, 0.31, 'b'],
  ['A man is dancing', 'A person is dancing', 0.3, 0.3, 'a'],
  ['Carrots are being sliced by a woman', 'A woman is slicing carrots', 0.33, 0.3, null],
  ['It is really, basically, a car', 'It is a car', 0.32, 0.3, null],
  ['We met in town', 'We met in Kyoto', 0.3, 0.45, 'b'],
  ['OK.', 'Sure, all right, thanks.', 0.04, 0.08, null],
  ['I ’ ll go', 'I will go', 0.2, 0.2, null],
])('%s / %s', (a, b, scoreA, scoreB, side) => {
  expect(findDirection(a, b, scored(scoreA), scored(scoreB)).moreSpecific).toBe(side);
  const swapped = side && { a: 'b', b: 'a' }[side];
  expect(findDirection(b, a, scored(scoreB), scored(scoreA)).moreSpecific).toBe(swapped);
});

test('a side that is not English leaves no direction', () => {
  expect(findDirection('Jag vet inte', 'No', foreign, scored(0.1))).toMatchObject({
    moreSpecific: null,
    note: 'not English',
  });
});

test('in a foreign corpus, so do the lines that pass for English', async () => {
  const lines = Array.from({ length: 30 }, (_, index) => `rad ${index}`);
  const direct = await directionFinder(lines, async () =>
    lines.map((_, index) => (index < 5 ? scored(index / 5) : foreign)),
  );
  expect(direct(lines[0], lines[4])).toMatchObject({ moreSpecific: null, specificityA: null });
});
