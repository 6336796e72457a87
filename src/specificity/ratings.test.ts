import { expect, test } from 'vitest';
import { checkRatings, hashRatings, heldOut, without } from './ratings';

const rated = (...texts) => texts.map((text) => ({ text, rating: 0.5 }));

test.each([-0.01, 1.01, NaN])('a rating of %d is refused by its place', (bad) => {
  const ratings = [0, 1, bad].map((rating) => ({ text: 'Rain fell.', rating }));
  expect(() => checkRatings(ratings)).toThrow(
    `Rating 3 is ${bad}, and ratings must lie from 0 to 1`,
  );
});

test('hashes are FNV-1a, sorted and distinct, and join the inherited ones', () => {
  // The published test vectors for "foobar" and "a".
  expect(hashRatings(rated('a', 'foobar', 'A.'), [10, 9])).toEqual([9, 10, 0xbf9cf968, 0xe40c292c]);
});

test('a sentence is known again in another case or tokenisation, and another is not', () => {
  const hashes = hashRatings(rated("We don't sell (much) tea."));
  const others = rated("We don't sell much tea.", 'We sell tea.');
  expect(without([...rated("we do n't sell -LRB- much -RRB- tea"), ...others], hashes)).toEqual(
    others,
  );
});

test('a rating is held out only if none of the models learnt from it', () => {
  const [first, second, third, unseen] = rated('Rain fell.', 'Tea is hot.', 'We left.', 'Go on.');
  const model = (source, ratings) => ({
    summary: { sourceHashes: hashRatings(source), ratingHashes: hashRatings(ratings) },
  });
  const models = [model([first], [second]), model([], [third])];
  expect(heldOut([first, second, unseen, third], models)).toEqual([unseen]);
});
