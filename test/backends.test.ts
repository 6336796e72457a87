import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startInChromium } from '../scripts/chromium/worker-host';
import { findBrowser, NO_BROWSER } from '../scripts/find-browser';
import { nodeAssets } from '../src/platform/node';
import * as probes from './kernel-probes';

const PROBES = new URL('./kernel-probes.ts', import.meta.url);
const withoutBrowser = !findBrowser() && process.env.CI !== 'true';
if (withoutBrowser) console.warn(`Skipping the WebGPU tests. ${NO_BROWSER}`);

const inNode = (name, ...args) => probes[name](nodeAssets, ...args);

/** Every read on WebGPU checks the error scopes, so a validation error fails the call. */
function useChromium(options) {
  let worker;
  beforeAll(async () => void (worker = await startInChromium(PROBES, options)));
  afterAll(() => worker?.close());
  return (name, ...args) => worker.call(name, ...args);
}

const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
const gap = (actual, expected) => {
  expect(actual).toHaveLength(expected.length);
  expect(actual.every(Number.isFinite)).toBe(true);
  return largest(actual.map((value, index) => value - expected[index]));
};

const PROBLEMS = {
  'one token': { dimensions: 3, units: 2, lengths: [1] },
  "the model's sizes": { dimensions: 100, units: 50, lengths: [7, 1, 23, 2, 7] },
  'hundreds of tokens': { dimensions: 6, units: 5, lengths: [3, 300, 1, 129] },
  'more sentences than a group': {
    dimensions: 5,
    units: 4,
    lengths: Array.from({ length: 70 }, (_, index) => 1 + ((index * 7) % 5)),
  },
  'saturated gates': { dimensions: 8, units: 17, lengths: [9, 4], gain: 300 },
};
const MODEL_SIZES = { dimensions: 100, units: 50 };
const SCORING_PROBLEMS = {
  'a lone token': { ...MODEL_SIZES, lengths: [1] },
  "the model's sizes": PROBLEMS["the model's sizes"],
  'a long sentence beside short ones': { ...MODEL_SIZES, lengths: [2, 150, 1, 3, 3, 1] },
  'words beyond the range of fixed point': { ...MODEL_SIZES, lengths: [9, 4], gain: 30 },
  'weights beyond it': { ...MODEL_SIZES, lengths: [3, 2], gain: 0.1, weightGain: 20 },
  'other sizes': PROBLEMS['more sentences than a group'],
};
const references = new Map();
const referenceFor = (problem) => {
  if (!references.has(problem))
    references.set(problem, inNode('biLstm', 'wasm', 'reference', problem));
  return references.get(problem);
};

const SENTENCES = [
  'Things happen.',
  'Acme paid $4.2 million on 3 May.',
  'It was fine, I suppose.',
  'The 7:42 train to Leeds left from platform 3.',
  'We should do better.',
  'Two of the six computers would not start.',
  'Staff were kind.',
  'The kiln reached 1,240 degrees by noon.',
];
const LONGER = SENTENCES.map((sentence) => `${sentence} `.repeat(4));

test('the reference gradient matches finite differences', async () => {
  const problem = { dimensions: 2, units: 2, lengths: [1, 4, 200] };
  const { weights, direction } = probes.dataOf(problem);
  const lossAt = async (index, shift) => {
    const moved = weights.with(index, weights[index] + shift);
    const { values } = await inNode('biLstm', 'wasm', 'reference', problem, moved);
    return values.reduce((sum, value, at) => sum + value * direction[at], 0);
  };
  const { gradient } = await referenceFor(problem);
  expect(largest(gradient)).toBeGreaterThan(0.1);
  for (let index = 0; index < weights.length; index += 7) {
    const slope = ((await lossAt(index, 1e-3)) - (await lossAt(index, -1e-3))) / 2e-3;
    expect(gradient[index]).toBeCloseTo(slope, 2);
  }
});

function sharedBehaviour(backend, call) {
  test.each(Object.entries(PROBLEMS))('matches the reference on %s', async (_, problem) => {
    const expected = await referenceFor(problem);
    const { values, gradient } = await call('biLstm', backend, 'fused', problem);
    // The WASM kernel multiplies in 16 bits, which is worth about 1e-4 here.
    expect(gap(values, expected.values)).toBeLessThan(3e-4);
    // Saturated states tie for the maximum, where the gradient is not defined.
    if (problem.gain) return expect(gradient.every(Number.isFinite)).toBe(true);
    expect(gap(gradient, expected.gradient)).toBeLessThan(1e-3 * largest(expected.gradient));
    // Padding that leaked into a maximum would go unnoticed if every state were positive.
    expect(Math.min(...expected.values)).toBeLessThan(0);
  });

  test.each(Object.entries(SCORING_PROBLEMS))(
    'encodes as the reference on %s',
    async (_, problem) => {
      const { values } = await referenceFor(problem);
      // Rounding grows with the size of the sums.
      const tolerance = 3e-4 * Math.max(1, problem.gain ?? 0, problem.weightGain ?? 0);
      expect(gap(await call('encode', backend, problem), [...values, ...values])).toBeLessThan(
        tolerance,
      );
    },
  );

  test.each([
    [1, [3, 1]],
    [37, [126, 100, 100, 100, 1]],
    [16, [5, 33, 2]],
  ])('takes %i rows through dense layers of %j', async (rows, widths) => {
    const expected = await inNode('perceptron', 'wasm', 'reference', rows, widths);
    expect(largest(expected)).toBeGreaterThan(0.1);
    expect(gap(await call('perceptron', backend, 'fused', rows, widths), expected)).toBeLessThan(
      3e-4,
    );
  });

  test('scores a sentence the same alone, in a batch and in any order', async () => {
    const { scores, status } = await call('score', backend, SENTENCES);
    expect(status).toEqual({ name: backend, notice: null });
    const reversed = await call('score', backend, SENTENCES.toReversed());
    const alone = await call('score', backend, [SENTENCES[3]]);
    expect(reversed.scores.toReversed()).toEqual(scores);
    expect(alone.scores).toEqual([scores[3]]);
  });

  test('trains the same way twice, and leaks no tensor', async () => {
    const first = await call('train', backend, SENTENCES, 2);
    expect(await call('train', backend, SENTENCES, 2)).toEqual(first);
    expect(first.leaked).toBe(0);
  });
}

describe('WASM', () => {
  sharedBehaviour('wasm', inNode);

  test('dense layers stay finite where the squares of their values would not', async () => {
    const outputs = await inNode('perceptron', 'wasm', 'fused', 3, [8, 8, 8, 8, 1], 1e8);
    expect(outputs.every(Number.isFinite)).toBe(true);
  });
});

describe.skipIf(withoutBrowser)('WebGPU', () => {
  const call = useChromium({ webGpu: true });
  sharedBehaviour('webgpu', call);

  test('agrees with WASM on scores', async () => {
    const { scores, status } = await call('score', 'webgpu', LONGER);
    expect(status.name).toBe('webgpu');
    expect(gap(scores, (await inNode('score', 'wasm', LONGER)).scores)).toBeLessThan(1e-3);
  });

  test('agrees with WASM on a short loss curve', async () => {
    const { curve } = await call('train', 'webgpu', SENTENCES, 4);
    const expected = (await inNode('train', 'wasm', SENTENCES, 4)).curve.flatMap(Object.values);
    expect(Math.min(...expected)).toBeGreaterThan(0);
    expect(gap(curve.flatMap(Object.values), expected)).toBeLessThan(1e-3);
  });

  test('dispatches as often for long sentences as for short, and reads back only scores', async () => {
    const scoring = await call('costOfScoring', SENTENCES);
    expect(scoring.dispatches).toBeGreaterThan(0);
    expect(await call('costOfScoring', LONGER)).toEqual({ ...scoring, reads: 1 });
    const { cost } = await call('train', 'webgpu', SENTENCES, 1);
    expect((await call('train', 'webgpu', LONGER, 1)).cost).toEqual({ ...cost, reads: 0 });
  });

  test('is not chosen by itself on a software adapter', async () => {
    expect((await call('score', 'auto', SENTENCES)).status).toEqual({ name: 'wasm', notice: null });
  });
});

async function expectFallback(outcome, notice) {
  const { scores, status } = await outcome;
  expect(status).toEqual({ name: 'wasm', notice: expect.stringMatching(notice) });
  expect(gap(scores, (await inNode('score', 'wasm', SENTENCES)).scores)).toBeLessThan(1e-6);
}

describe.skipIf(withoutBrowser)('with no adapter', () => {
  const call = useChromium({ webGpu: false });
  test('falls back to WASM and says so', () =>
    expectFallback(call('score', 'webgpu', SENTENCES), /not available/));
});

describe.skipIf(withoutBrowser).each([
  ['bad shader', /WebGPU failed: .*WGSL/],
  ['lost device', /WebGPU failed: .*lost/],
])('after a %s', (fault, notice) => {
  const call = useChromium({ webGpu: true });
  test('carries on with WASM and says so', () =>
    expectFallback(call('scoreAfterFault', fault, SENTENCES), notice));
});
