import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { nodeAssets } from '../platform/node';
import { loadBundledModel } from './bundled';
import { startEngine } from './engine';
import { LEAST_EFFECT, MAX_TOKENS } from './score';

const engine = await startEngine(nodeAssets);
const model = await loadBundledModel(nodeAssets, 'general');
afterAll(() => engine.dispose());

const scoresOf = async (texts) =>
  (await engine.score(model, texts)).map(({ specificity }) => specificity);

test('any text gets a score from 0 to 1, or a reason', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...`the Leeds 4.2 n't . " <USER> __proto__ \ud83c \0 🎉`.split(' ')),
    fc.constantFrom(' ', ' the ', '\n'),
    fc.string({ unit: 'grapheme', maxLength: 2 }),
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 40 }));
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(text), fc.boolean(), async (texts, anyLanguage) => {
    const results = await engine.score(model, texts, { anyLanguage });
    expect(results).toHaveLength(texts.length);
    for (const { specificity, note } of results) {
      seen.add(note);
      if (note) expect(specificity).toBeNull();
      else expect(Number.isFinite(specificity) && specificity >= 0 && specificity <= 1).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect([...seen].sort()).toEqual(['', 'no text', 'not English']);
});

test('the longest sentence that is allowed has a score, and one token more a reason', async () => {
  const longest = 'Leeds 42 '.repeat(MAX_TOKENS / 2);
  const [allowed, refused] = await engine.score(model, [longest, `${longest}more`]);
  expect(allowed.specificity).toBeGreaterThan(0);
  expect(allowed.specificity).toBeLessThanOrEqual(1);
  expect(refused).toEqual({ specificity: null, words: MAX_TOKENS + 1, note: 'too long' });
});

test('a score depends neither on a parser’s spelling, nor on a final stop, nor on neighbours', async () => {
  const raw = "Acme didn't pay $4.2 million (yet).";
  const [alone] = await scoresOf([raw]);
  const [vague, ...same] = await scoresOf([
    'Things were sort of fine, and all that.',
    raw,
    raw.slice(0, -1),
    "Acme did n't pay $ 4.2 million -LRB- yet -RRB- .",
  ]);
  expect(same).toEqual(Array(3).fill(expect.closeTo(alone, 5)));
  expect(vague).toBeLessThan(alone);
});

test('the reasons credit a figure and a name, and give filler nothing for its length', async () => {
  const sentence = 'They really hired 240 welders in Leeds.';
  const { words, features } = await engine.explain(model, sentence);
  const effects = Object.fromEntries(words.map(({ text, effect }) => [text, effect]));
  expect(words.map(({ from, to }) => sentence.slice(from, to))).toEqual(
    sentence.slice(0, -1).split(' '),
  );
  expect(Math.min(effects['240'], effects.Leeds)).toBeGreaterThan(LEAST_EFFECT);
  expect(effects.really).toBeLessThan(LEAST_EFFECT);
  expect(words.filter(({ vague }) => vague).map(({ text }) => text)).toEqual(['They', 'really']);
  expect(features.map(({ name }) => name)).toContain('logNumbers');
});
