import { expect, test } from 'vitest';
import { plainWordTable } from '../../test/word-table';
import { nodeAssets } from '../platform/node';
import { Lexicon, loadLexicon } from './lexicon';
import { MOST_SPELLINGS } from './spellings';
import { dequantise, DIMENSIONS } from './vector-file';
import { Kind } from './words';

const table = plainWordTable(['the', 'cafe', 'so', 'good', 'uk'], {
  cafe: { familiarity: 255, imageability: 204, concreteness: 153, properness: 51, sentiment: 2 },
});
const lexicon = new Lexicon(table);

/** Each word of a text, with its value in every column. */
function wordsOf(text, source = lexicon) {
  const { words, tokens } = source.read(text.split(' '));
  return tokens.map((token) =>
    Object.fromEntries(Object.entries(words).map(([name, column]) => [name, column[token]])),
  );
}
const lookUp = (token, source?) => wordsOf(token, source)[0];

test('a word has the properties of its row, and a rarity by Zipf’s law', () => {
  const probability = 1 / (2 * 13.5);
  expect(lookUp('Cafe')).toMatchObject({
    term: 1,
    row: 1,
    rare: 0,
    length: 4,
    capitals: 1,
    familiarity: 255,
    imageability: 204,
    concreteness: 153,
    properness: 51,
    sentiment: 2,
    surprisal: expect.closeTo(Math.log(27), 5),
    idf: expect.closeTo(Math.log(1 / (1 - (1 - probability) ** 20)), 5),
  });
});

test('an accent counts the same as one character or two', () => {
  expect(lookUp('Cafe\u0301')).toEqual(lookUp('Caf\u00e9'));
  expect(lookUp('Cafe\u0301')).toMatchObject({ row: 1, length: 4 });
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
  expect(table.words[lookUp(token).row]).toBe(word);
});

test.each([
  ['content', 'kiln May US'],
  ['stop', "The may us n't 's really stuff one"],
  ['number', '7:30pm twelve'],
  ['mark', '! $ <emoji>'],
  ['address', '<user> <url>'],
])('kind %s: %s', (kind, tokens) => {
  for (const token of tokens.split(' ')) expect(lookUp(token).kind, token).toBe(Kind[kind]);
});

test('a name or an acronym is capitalised, and shouting is not', () => {
  const tokens = ['Leeds', 'NASA', 'AMAZING', 'iPod', 'kiln'];
  expect(tokens.filter((token) => lookUp(token).capitalised)).toEqual(['Leeds', 'NASA']);
});

test('a word is filler only inside a whole filler phrase', () => {
  const fillers = (text) => {
    const words = wordsOf(text);
    return text.split(' ').filter((_, index) => words[index].empty);
  };
  expect(fillers('Rain fell Of course')).toEqual(['Of', 'course']);
  expect(fillers('a course at the end of the')).toEqual([]);
  expect(fillers('all in all honesty fell')).toEqual(['all', 'in', 'all', 'honesty']);
  expect(lookUp('course').kind).toBe(Kind.content);
});

test('a text reads the same after more distinct words than the lexicon holds', () => {
  const read = () =>
    wordsOf('So good of course 茶 uncharacteristically').map((word) => ({ ...word, term: 0 }));
  const before = read();
  for (let id = 0; id < 2 * MOST_SPELLINGS; id += 2)
    lexicon.read([`${id}`, `${id + 1}`.padStart(14, 'x')]);
  expect(read()).toEqual(before);
  const [first, second, third] = wordsOf('Zorbly zorbly zorbled');
  expect(first.term).toBe(second.term);
  expect(third.term).not.toBe(first.term);
});

test('the bundled table has vectors for the tokens that GloVe lacks, and none for the blank', async () => {
  const bundled = await loadLexicon(nodeAssets);
  const vectors = dequantise(bundled.table);
  const lengthOf = ({ row }) =>
    Math.hypot(...vectors.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS));
  for (const token of ['a', 'i', "'s", "n't", '7', 'u.s.', 'constructor']) {
    const word = lookUp(token, bundled);
    expect(bundled.table.words[word.row], token).not.toBe('<unknown>');
    expect(lengthOf(word), token).toBeGreaterThan(0);
  }
  expect(lengthOf({ row: bundled.blankRow })).toBe(0);
  expect(bundled.table.words.every((word, row) => bundled.rowOf(word) === row)).toBe(true);
});

test('huge tokens are soon forgotten, however few they are', () => {
  const fresh = new Lexicon(table);
  const numbers = Array.from(
    { length: 50 },
    (_, id) => fresh.read([`${id}`.padStart(100_000, 'x')]).tokens[0],
  );
  expect(Math.max(...numbers)).toBe(11);
});
