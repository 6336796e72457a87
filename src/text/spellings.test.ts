import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_SPELLINGS, Spellings } from './spellings';

test('strings get the numbers that a Map would give them, before and after forgetting', () => {
  // Among these are strings that are too long for a slot, too wide, or hold a zero.
  const text = fc.string({ unit: fc.constantFrom(...'aab\0\xff\u0161'), maxLength: 14 });
  const texts = fc.array(text, { maxLength: 60 });
  const property = fc.property(texts, fc.array(texts, { maxLength: 3 }), (permanent, rounds) => {
    const spellings = new Spellings(permanent);
    for (const round of rounds) {
      const known = [...new Set(permanent)];
      const before = round.map((each) => (known.includes(each) ? known.indexOf(each) : undefined));
      expect(round.map((each) => spellings.find(each))).toEqual(before);
      const all = [...new Set([...permanent, ...round])];
      expect(spellings.numbersOf(round)).toEqual(round.map((each) => all.indexOf(each)));
      expect(spellings.count).toBe(all.length);
      spellings.forget();
    }
  });
  fc.assert(property, { seed: 1 });
});

test('strings that differ only in their first or thirteenth character are told apart', () => {
  const texts = ['abcdefghijkl', 'bbcdefghijkl', 'abcdefghijklm', 'abcdefghijkln', 'a', '\0a', 'š'];
  expect(new Spellings([]).numbersOf([...texts, ...texts])).toEqual([
    ...texts.keys(),
    ...texts.keys(),
  ]);
});

test('a full table finds all that it holds, and refuses one more', () => {
  const texts = Array.from({ length: MOST_SPELLINGS }, (_, index) => index.toString(36));
  const spellings = new Spellings(texts.slice(0, 50_000));
  expect(spellings.numbersOf(texts).every((number, index) => number === index)).toBe(true);
  expect(() => spellings.numberOf('one more')).toThrow('too many');
  spellings.forget();
  const kept = texts.map((text) => spellings.find(text));
  expect(kept.every((number, index) => number === (index < 50_000 ? index : undefined))).toBe(true);
});
