import { expect, test } from 'vitest';
import { Backends } from '../../kernels/backends';
import { runOn } from '../../kernels/device';
import { nodeAssets } from '../../platform/node';
import { mean, standardDeviation } from '../../stats/moments';
import { Random } from '../../stats/random';
import { loadLexicon } from '../../text/lexicon';
import { Embedding } from '../batches';
import { exampleOf } from '../examples';
import { NO_LINEAR_MODEL } from '../linear';
import { NO_NOISE, paperSettings } from '../settings';
import { Noise } from './noise';

const { wasm } = await Backends.start(nodeAssets, 'wasm');
const embedding = new Embedding(await loadLexicon(nodeAssets), wasm);
const PAPER = paperSettings();
const TOKENS = 10_000;

const sentenceOf = (length) => exampleOf(embedding.lexicon.read(Array(length).fill('window')));
const [CLEAN] = runOn(wasm, () => embedding.gather(sentenceOf(1).rows)).arraySync();
const noiseOf = (settings) =>
  new Noise(embedding, { ...PAPER, ...NO_NOISE, ...settings }, new Random(1));

/** The scaling makes every clean feature 0. */
function disturb(settings, length = 20) {
  const example = sentenceOf(length);
  const scaling = { means: example.features, deviations: example.features.map(() => 1) };
  const examples = Array(TOKENS / length).fill(example);
  const { vectors, features } = noiseOf(settings).batch(examples, {
    scaling,
    linear: NO_LINEAR_MODEL,
  });
  return { vectors: vectors.arraySync(), features: features.arraySync().flat() };
}

const changes = (vectors) =>
  vectors.flatMap((vector) => vector.map((value, at) => value - CLEAN[at]));

test('with no noise, a batch is as it was', () => {
  const { vectors, features } = disturb({});
  expect(vectors).toHaveLength(TOKENS);
  expect([...changes(vectors), ...features].every((change) => change === 0)).toBe(true);
});

test('vectors and features get Gaussian noise of σ 0.1 and 0.2', () => {
  const { vectorNoise, featureNoise } = PAPER;
  const { vectors, features } = disturb({ vectorNoise, featureNoise });
  expect(mean(changes(vectors))).toBeCloseTo(0, 2);
  expect(standardDeviation(changes(vectors))).toBeCloseTo(0.1, 2);
  expect(standardDeviation(features)).toBeCloseTo(0.2, 2);
});

test('15% of words are deleted, but never the last one left', () => {
  const kept = disturb({ deletion: PAPER.deletion }).vectors.length / TOKENS;
  expect(Math.abs(kept - 0.85)).toBeLessThan(0.01);
  expect(disturb({ deletion: 0.95 }, 1).vectors).toHaveLength(TOKENS);
});

test('15% of words are replaced, half by zeros and half at random', () => {
  const { vectors } = disturb({ substitution: PAPER.substitution });
  const replaced = vectors.filter((vector) => vector[0] !== CLEAN[0]);
  const zeros = replaced.filter((vector) => vector.every((value) => value === 0));
  expect(Math.abs(replaced.length / TOKENS - 0.15)).toBeLessThan(0.01);
  expect(Math.abs(zeros.length / replaced.length - 0.5)).toBeLessThan(0.04);
});

test('dropout drops its share of units, and keeps their mean', () => {
  const units = noiseOf({ dropout: 0.2 })
    .dropoutMasks(200)
    .flatMap((mask) => [...mask.dataSync()]);
  expect(new Set(units)).toEqual(new Set([0, 1.25]));
  expect(mean(units)).toBeCloseTo(1, 2);
});
