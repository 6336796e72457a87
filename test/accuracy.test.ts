import { describe, expect, test } from 'vitest';
import { DataFolder } from '../scripts/data/folder';
import { nodeAssets } from '../src/platform/node';
import { loadBundledModel } from '../src/specificity/bundled';
import { startEngine } from '../src/specificity/engine';
import { evaluate } from '../src/specificity/evaluation';
import { heldOut } from '../src/specificity/ratings';
import { Random } from '../src/stats/random';
import { sharedPath, withoutSharedData } from './shared-data';

const engine = await startEngine(nodeAssets);
const general = await loadBundledModel(nodeAssets, 'general');
const scoresOf = async (...sentences) =>
  (await engine.score(general, sentences)).map(({ specificity }) => specificity);

test.each([
  'There were some things that happened at some point, and they were sort of a big deal for a lot of people.',
  'It is really just one of those things that you kind of have to deal with in one way or another, I guess.',
])('a short, exact sentence outscores: %s', async (vague) => {
  const [exact, long] = await scoresOf('Acme paid $4.2 million on 3 May.', vague);
  expect(exact).toBeGreaterThan(long);
});

test('filler gains far less than a name or a figure', async () => {
  const [plain, padded, named, counted] = await scoresOf(
    'The company hired more staff.',
    'To be honest, the company basically just hired more staff, you know.',
    'The company hired more staff in Leeds.',
    'The company hired 240 more staff.',
  );
  expect(padded - plain).toBeLessThan((Math.min(named, counted) - plain) / 2);
});

describe.skipIf(withoutSharedData)('on the public data sets', () => {
  const data = new DataFolder(sharedPath('data'));
  const measure = async (model, rated) => {
    const texts = rated.map(({ text }) => text);
    return evaluate(await engine.score(model, texts, { anyLanguage: true }), rated);
  };

  test.each([
    ['twitter-test', 0.78, 0.108],
    ['yelp-test', 0.78, 0.105],
    ['movie-test', 0.78, 0.12],
    ['reflections', 0.53, 0.3],
  ])('general on %s: Spearman from %d, MAE up to %d', async (name, least, most) => {
    const { spearman, mae } = await measure(general, await data.rated(name));
    expect(spearman).toBeGreaterThanOrEqual(least);
    expect(mae).toBeLessThanOrEqual(most);
  });

  test('a hundred ratings cut the error on the other reflections by a fifth', async () => {
    const rated = await data.rated('reflections');
    const target = rated.map(({ text }) => text);
    const model = await engine.adapt(general, {
      target,
      ratings: new Random(1).sample(rated, 100),
    });
    const rest = heldOut(rated, [model]);
    expect((await measure(model, rest)).mae).toBeLessThan(0.8 * (await measure(general, rest)).mae);
  });
});
