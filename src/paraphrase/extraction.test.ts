import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangeCorpus, type CorpusColumns } from './corpus';
import { countPairs, streamPairs } from './extraction';
import { findPairs, whyNoPairs } from './pair-set';

const pairsOf = (corpus: CorpusColumns) =>
  [...streamPairs(findPairs({ corpus }).groups)].map((pair) => pair.toSorted().join('-')).sort();

test('pivots on identical translations, and drops identical sentences and blank cells', () => {
  const text = ['Thanks.', 'Thank you.', 'THANKS. ', 'Bye.', 'See you.', ''];
  const translation = ['どうも', 'どうも', 'どうも ', '', '', 'どうも'];
  expect(pairsOf({ text, translation })).toEqual(['0-1', '1-2']);
});

test('without translations, pairs a sentence with itself in other documents', () => {
  const text = ['Sure.', 'sure.', 'Sure.', 'constructor', '…', '…'];
  const document = ['x', 'x', 'y', 'y', 'x', 'y'];
  expect(pairsOf({ text, document })).toEqual(['0-2', '1-2']);
  expect(pairsOf({ text, document, translation: text.map(() => '') })).toEqual(['0-2', '1-2']);
});

test('says what to change when there are no pairs', () => {
  const text = ['One.', 'Two.'];
  expect(whyNoPairs(findPairs({ corpus: { text } }))).toMatch(/no translations.*Add or choose/);
  expect(whyNoPairs(findPairs({ corpus: { text, translation: ['一', '二'] } }))).toMatch(
    /identical translation/,
  );
});

test('documents may interleave, leave their name to the first row, and be cut', () => {
  const columns = { text: [...'abcde'], document: ['x', '', 'y', 'x', ''] };
  expect(arrangeCorpus(columns).documents).toEqual([[0, 1, 3, 4], [2]]);
  expect(arrangeCorpus(columns, 3)).toMatchObject({
    documents: [[0, 1, 3], [4], [2]],
    wholes: [[0, 1, 3, 4], [0, 1, 3, 4], [2]],
  });
});

test('streams each pair once, or exactly as many distinct pairs as the limit', () => {
  const shapes = fc.array(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 4 }));
  fc.assert(
    fc.property(shapes, fc.integer({ min: 1, max: 400 }), (sizes, limit) => {
      let row = 0;
      const groups = sizes.map((group) =>
        group.map((size) => Array.from({ length: size }, () => row++)),
      );
      const all = groups.flatMap((group) =>
        group.flatMap((rows, index) =>
          rows.flatMap((a) =>
            group
              .slice(index + 1)
              .flat()
              .map((b) => `${a},${b}`),
          ),
        ),
      );
      expect(countPairs(groups)).toBe(all.length);
      expect([...streamPairs(groups)].map(String)).toEqual(all);
      const sample = new Set([...streamPairs(groups, limit)].map(String));
      expect(all.filter((pair) => sample.has(pair))).toHaveLength(Math.min(limit, all.length));
    }),
    { seed: 1 },
  );
});

test('samples five billion pairs evenly, without visiting them', () => {
  const group = Array.from({ length: 100_000 }, (_, row) => [row]);
  const sample = [...streamPairs([group], 10_000)];
  const withinFirstHalf = sample.filter(([a, b]) => a < 50_000 && b < 50_000);
  expect(withinFirstHalf.length / sample.length).toBeCloseTo(0.25, 1.5);
});
