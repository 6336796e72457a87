import { describe, expect, test } from 'vitest';
import { nodeAssets } from '../platform/node';
import { Random } from '../stats/random';
import { packBags } from './bags';
import { kernelSweeper, loadGibbsKernel } from './gibbs';
import { referenceSweep } from './gibbs-reference';
import { startGibbs, type GibbsState } from './gibbs-state';
import { countTails, logJoint, optimisePriors } from './priors';

const samplers = {
  reference: async (state: GibbsState) => (random: Random) => referenceSweep(state, random),
  kernel: async (state: GibbsState) => kernelSweeper(await loadGibbsKernel(nodeAssets), state),
};

/** P(words, assignments) by the chain rule: each token given those before it. */
function jointProbability(documents: number[][], assignments: number[], state: GibbsState) {
  const { topics, vocabularySize, alpha, beta } = state;
  const seen = new Map<string, number>();
  const next = (key: string) => seen.set(key, (seen.get(key) ?? 0) + 1).get(key)! - 1;
  let token = 0;
  let probability = 1;
  documents.forEach((words, index) =>
    words.forEach((word, place) => {
      const topic = assignments[token++];
      probability *= (next(`d${index} ${topic}`) + alpha) / (place + topics * alpha);
      probability *=
        (next(`w${word} ${topic}`) + beta) / (next(`${topic}`) + vocabularySize * beta);
    }),
  );
  return probability;
}

describe.each(Object.entries(samplers))('the %s sampler', (_name, sampler) => {
  test.each([
    { topics: 2, documents: [[0, 0, 1], [1, 2], [2]] },
    { topics: 3, documents: [[0, 1, 0], [1], [], [2]] },
    { topics: 9, documents: [[0, 1], [0]] },
  ])('visits states as the exact posterior says, with $topics topics', async (corpus) => {
    const { topics, documents } = corpus;
    const random = new Random(1);
    const state = Object.assign(startGibbs(packBags(documents), 3, topics, random), {
      alpha: 0.3,
      beta: 0.2,
    });
    const tokens = state.assignments.length;
    const exact = Array.from({ length: topics ** tokens }, (_, code) => {
      const digit = (_: unknown, place: number) => Math.floor(code / topics ** place) % topics;
      return jointProbability(documents, Array.from({ length: tokens }, digit), state);
    });
    const evidence = exact.reduce((sum, value) => sum + value);

    const sweep = await sampler(state);
    const sweeps = 400_000;
    const visits = exact.map(() => 0);
    for (let done = 0; done < sweeps; done++) {
      sweep(random);
      visits[state.assignments.reduceRight((code, topic) => code * topics + topic, 0)]++;
    }
    const gaps = exact.map((value, code) => Math.abs(value / evidence - visits[code] / sweeps));
    // Total variation. Sampling error alone gives up to .017 over these 729 states.
    expect(gaps.reduce((sum, gap) => sum + gap) / 2).toBeLessThan(0.02);
  });

  test('keeps the counts equal to the assignments', async () => {
    const random = new Random(2);
    const documents = Array.from({ length: 30 }, () =>
      Array.from({ length: 40 }, () => random.below(50)),
    );
    const state = startGibbs(packBags(documents), 50, 13, random);
    const sweep = await sampler(state);
    for (let done = 0; done < 30; done++) sweep(random);

    const { wordCounts, documentCounts, topicCounts, width } = state;
    documents.flat().forEach((word, token) => {
      const topic = state.assignments[token];
      wordCounts[word * width + topic]--;
      documentCounts[Math.floor(token / 40) * width + topic]--;
      topicCounts[topic]--;
    });
    const left = new Set([...wordCounts, ...documentCounts, ...topicCounts.subarray(0, 13)]);
    expect(left).toEqual(new Set([0]));
  });
});

describe('the priors', () => {
  const documents = [
    [0, 0, 1, 0],
    [1, 2, 2],
    [3, 3, 0, 3, 3],
    [2, 1],
  ];

  test('the reported likelihood is the joint probability', () => {
    const state = startGibbs(packBags(documents), 4, 3, new Random(3));
    expect(logJoint(state, countTails(state))).toBeCloseTo(
      Math.log(jointProbability(documents, [...state.assignments], state)),
    );
  });

  test('are moved to a maximum of it', () => {
    const random = new Random(4);
    // Each document draws on two of three blocks of words, so neither prior runs to its limit.
    const mixed = Array.from({ length: 30 }, (_, index) =>
      Array.from({ length: 20 }, () => ((index + random.below(2)) % 3) * 5 + random.below(5)),
    );
    const state = startGibbs(packBags(mixed), 15, 3, random);
    for (let done = 0; done < 50; done++) referenceSweep(state, random);
    const tails = countTails(state);
    for (let round = 0; round < 100; round++) optimisePriors(state, tails);
    const best = logJoint(state, tails);
    for (const factor of [0.9, 1.1]) {
      expect(logJoint({ ...state, alpha: state.alpha * factor }, tails)).toBeLessThan(best);
      expect(logJoint({ ...state, beta: state.beta * factor }, tails)).toBeLessThan(best);
    }
  });
});
