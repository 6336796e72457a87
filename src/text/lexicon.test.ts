import { expect, test } from 'vitest';
import { plainWordTable } from '../../test/word-table';
import { nodeAssets } from '../platform/node';
import { Lexicon, loadLexicon } from './lexicon';
import { dequantise, DIMENSIONS } from './vector-file';

const table = plainWordTable(['the', 'cafe', 'so', 'good', 'uk'], {
  cafe: { familiarity: 255, imageability: 204, concreteness: 153, properness: 51, sentiment: 2 },
});
const lexicon = new Lexicon(table);

test('a word has the properties of its row, and a rarity by Zipf’s law', () => {
  const probability = 1 / (2 * 13.5);
  expect(lexicon.lookUp('Cafe')).toMatchObject({
    key: 'cafe',
    row: 1,
    rank: 2,
    length: 4,
    capitals: 1,
    familiarity: 1,
    imageability: 0.8,
    concreteness: 0.6,
    properness: 0.2,
    sentiment: 2,
    surprisal: expect.closeTo(Math.log(27), 5),
    idf: expect.closeTo(Math.log(1 / (1 - (1 - probability) ** 20)), 5),
  });
});

test('an accent counts the same as one character or two', () => {
  expect(lexicon.lookUp('Cafe\u0301')).toEqual(lexicon.lookUp('Caf\u00e9'));
  expect(lexicon.lookUp('Cafe\u0301')).toMatchObject({ row: 1, length: 4 });
});

test.each([
  ['Café', 'cafe'],
  ['U.K.', 'uk'],
  ['goooood', 'good'],
  ['sooo', 'so'],
  ['1987', '<year>'],
  ['1990s', '<year>'],
  ['4,200', '<number>'],
  ['§', '<symbol>'],
  ['zorbly', '<unknown>'],
  ['constructor', '<unknown>'],
])('%s takes the row of %s', (token, word) => {
  expect(table.words[lexicon.lookUp(token).row]).toBe(word);
});

test.each([
  ['content', 'kiln May US'],
  ['stop', "The may us n't 's really stuff one"],
  ['number', '7:30pm twelve'],
  ['mark', '! $ <emoji>'],
  ['address', '<user> <url>'],
])('kind %s: %s', (kind, tokens) => {
  for (const token of tokens.split(' ')) expect(lexicon.lookUp(token).kind, token).toBe(kind);
});

test('a name or an acronym is capitalised, and shouting is not', () => {
  const tokens = ['Leeds', 'NASA', 'AMAZING', 'iPod', 'kiln'];
  expect(tokens.filter((token) => lexicon.lookUp(token).capitalised)).toEqual(['Leeds', 'NASA']);
});

test('a word is filler only inside a whole filler phrase', () => {
  const fillers = (text) =>
    lexicon
      .read(text.split(' '))
      .filter(({ empty }) => empty)
      .map(({ key }) => key);
  expect(fillers('Rain fell Of course')).toEqual(['of', 'course']);
  expect(fillers('a course at the end of the')).toEqual([]);
  expect(lexicon.lookUp('course').kind).toBe('content');
});

test('the bundled table has vectors for the tokens that GloVe lacks, and none for the blank', async () => {
  const bundled = await loadLexicon(nodeAssets);
  const vectors = dequantise(bundled.table);
  const lengthOf = ({ row }) =>
    Math.hypot(...vectors.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS));
  for (const token of ['a', 'i', "'s", "n't", '7', 'u.s.', 'constructor']) {
    const word = bundled.lookUp(token);
    expect(bundled.table.words[word.row], token).not.toBe('<unknown>');
    expect(lengthOf(word), token).toBeGreaterThan(0);
  }
  expect(lengthOf(bundled.blank)).toBe(0);
});
