import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWords, findTokens, tokenise } from './tokens';

test.each([
  ["I don't know", "I do n't know", "I do n't know"],
  ['We can’t, won’t', "We ca n't , wo n't", "We ca n't , wo n't"],
  ["Ann's sure they'll go", "Ann 's sure they 'll go", "Ann 's sure they 'll go"],
  ["It isn't", "It is n ' t", "It is n't"],
  ['a “fine” day', "a `` fine '' day", 'a " fine " day'],
  ['tea (hot) [sic]', 'tea -LRB- hot -RRB- -LSB- sic -RSB-', 'tea ( hot ) ( sic )'],
  ['$1.5 or 20%', '$ 1.5 or 20 %', '$ 1.5 or 20 %'],
  ['@ann_b see https://example.org/a?b=1', '<USER> see <URL>', '<user> see <url>'],
  ['Ask ann@example.org, now', 'Ask <USER> , now', 'Ask <user> , now'],
  ['I cannot, gonna try', 'I can not , gon na try', 'I cannot , gonna try'],
  ['CANNOT, gimme (it)', 'CAN NOT , gim me -lrb- it -rrb-', 'CANNOT , gimme ( it )'],
  ['and/or R&D', 'and\\/or R &amp; D', 'and / or R & D'],
  ['Wait… no—stop!!!', 'Wait . . . no -- stop ! ! !', 'Wait ... no - stop !'],
  ['Sold to Acme Inc.', 'Sold to Acme Inc. .', 'Sold to Acme Inc'],
  ['Made in the U.S.', 'Made in the U.S. .', 'Made in the U.S.'],
])('%s reads as its parser-split form does', (raw, split, tokens) => {
  expect(tokenise(raw)).toEqual(tokens.split(' '));
  expect(tokenise(split)).toEqual(tokens.split(' '));
});

test.each(['1,400.50', '7:30pm', "O'Brien", 'e.g.', 'naïve', 'cafe\u0301'])(
  '%s is one token',
  (word) => {
    expect(tokenise(`at ${word} then`)).toEqual(['at', word, 'then']);
  },
);

test('a run of emoji is one token, whatever joins them', () => {
  expect(tokenise('Done 👍🏽👩‍👩‍👧 :D')).toEqual(['Done', '<emoji>']);
});

test.each([
  ['It rained.', 'It rained'],
  ['It rained . \n', 'It rained'],
  ['("It rained.")', '( " It rained " )'],
  ['It rained. We left.', 'It rained . We left'],
  ['It rained?', 'It rained ?'],
  ['It rained...', 'It rained ...'],
])('only a final full stop is dropped: %j', (text, tokens) => {
  expect(tokenise(text)).toEqual(tokens.split(' '));
});

test('offsets count UTF-16 units, and cover what each token was made from', () => {
  const { texts, starts, ends } = findTokens('🎉 Don’t pay @ann!!');
  expect(texts).toEqual(['<emoji>', 'Do', "n't", 'pay', '<user>', '!']);
  expect([...starts]).toEqual([0, 3, 5, 9, 13, 17]);
  expect([...ends]).toEqual([2, 5, 8, 12, 17, 19]);
});

test('in any text, tokens lie in order and do not overlap', () => {
  const piece = fc.oneof(
    fc.constantFrom(...`n 't ’ can not . " ) @a www. -LRB- 1 \\ \ud83c`.split(' '), ' ', '\n'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const property = fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
    const { texts, starts, ends } = findTokens(text);
    expect([starts.length, ends.length]).toEqual([texts.length, texts.length]);
    const isPlaced = (token, at) =>
      token !== '' &&
      (ends[at - 1] ?? 0) <= starts[at] &&
      starts[at] < ends[at] &&
      ends[at] <= text.length;
    expect(texts.every(isPlaced)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('reading stops just past the limit', () => {
  expect(findTokens('one two three four five', 2).texts).toEqual(['one', 'two', 'three']);
});

test.each([
  ["I don't know (yet).", 4],
  ["I do n't know -LRB- yet -RRB- .", 4],
  ["DO N'T , do n’t\u00a0go\nnow", 4],
  ['A well-known fee — $4.20', 4],
  [' ... 🎉 ', 0],
])('%j has %d words', (text, words) => {
  expect(countWords(text)).toBe(words);
});
