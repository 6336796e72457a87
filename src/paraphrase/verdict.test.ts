import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, RULES } from './verdict';

const reading = (mixtures: number[][], knownWords = 10, hasContext = true) => ({
  from: 0,
  to: 3,
  knownWords,
  unknownWords: 0,
  hasContext,
  mixtures: mixtures.map((mixture) => Float32Array.from(mixture)),
});
const first = [1, 0];
const second = [0, 1];

test('the two rules can differ', () => {
  const [a, b] = [reading([[0.6, 0.4]]), reading([[0.4, 0.6]])];
  expect(judge(a, b, 'cosine')).toMatchObject({ verdict: 'same', cosine: expect.closeTo(12 / 13) });
  expect(judge(a, b, 'top').verdict).toBe('different');
});

test.each(RULES)('by the %s rule, three chains of four carry a verdict and two do not', (rule) => {
  const a = reading([first, first, first, first]);
  expect(judge(a, reading([first, first, first, second]), rule)).toMatchObject({
    verdict: 'same',
    agreeing: 3,
  });
  expect(judge(a, reading([first, second, second, second]), rule).verdict).toBe('different');
  expect(judge(a, reading([first, first, second, second]), rule)).toMatchObject({
    verdict: 'unsure',
    note: 'repeated inference disagrees',
  });
});

test.each([
  [reading([first], 2), { note: 'too few known words', guess: 'same', cosine: 1 }],
  [
    { ...reading([first], 10), unknownWords: 51 },
    { note: 'too few known words', guess: 'same' },
  ],
  [reading([[0.5, 0.5]], 0), { note: 'too few known words', cosine: null }],
  [reading([first], 10, false), { note: 'no context', guess: 'same' }],
])('thin evidence is unsure (%#)', (thin, expected) => {
  expect(judge(reading([first]), thin, 'cosine')).toMatchObject({ verdict: 'unsure', ...expected });
});

test('the order of the sides changes nothing', () => {
  const mixture = fc.array(fc.double({ min: 0.001, max: 1, noNaN: true }), {
    minLength: 5,
    maxLength: 5,
  });
  const side = fc
    .tuple(fc.array(mixture, { minLength: 4, maxLength: 4 }), fc.nat(9))
    .map((parts) => reading(...parts));
  fc.assert(
    fc.property(side, side, fc.constantFrom(...RULES), (a, b, rule) => {
      expect(judge(a, b, rule)).toEqual(judge(b, a, rule));
    }),
    { seed: 1 },
  );
});
