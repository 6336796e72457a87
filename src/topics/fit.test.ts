import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plantedDocuments, THEMES } from '../../test/planted-topics';
import { nodeAssets } from '../platform/node';
import { fitTopics, type FitProgress } from './fit';
import { describeTopics, dominantTopic, heldOutPerplexity, topicMixture } from './model';
import { METHODS } from './settings';
import { topicTasks } from './tasks';

const tasks = topicTasks(nodeAssets);
const documents = plantedDocuments();

describe.each(METHODS)('%s', (method) => {
  const fit = (texts: string[], settings = {}, job = {}) =>
    fitTopics(tasks, texts, { method, topics: 4, ...settings }, job);

  test('recovers planted topics', async () => {
    const model = await fit(documents);
    const found = describeTopics(model, 8).map(({ words }) => words.sort().join());
    expect(found.sort()).toEqual(THEMES.map((words) => words.toSorted().join()).sort());
  });

  test('infers the mixture of unseen text', async () => {
    const model = await fit(documents);
    const mixture = topicMixture(model, 'Hotel room, towel, suite, balcony, night; bank loan.')!;
    expect(mixture[dominantTopic(model, 'breakfast')!]).toBeCloseTo(0.75, 1);
    expect(mixture[dominantTopic(model, 'cashier')!]).toBeCloseTo(0.25, 1);
    expect(mixture.reduce((sum, share) => sum + share)).toBeCloseTo(1);
  });

  test('predicts held-out words nearly as well as the truth', async () => {
    // Words are even over 32, and over 8 within a theme; the stray words bring that to about 11.
    const model = await fit(documents);
    expect(model.summary.unigramPerplexity).toBeCloseTo(32, -0.5);
    for (const value of [
      model.summary.perplexity,
      heldOutPerplexity(model, plantedDocuments(40, 9)),
    ]) {
      expect(value).toBeGreaterThan(8);
      expect(value).toBeLessThan(14);
    }
  });

  test('depends on the seed and on nothing else', async () => {
    const ids = await Promise.all(
      [5, 5, 6].map(async (seed) => (await fit(documents, { seed, sweeps: 3 })).id),
    );
    expect(ids[0]).toBe(ids[1]);
    expect(ids[0]).not.toBe(ids[2]);
  });

  test('can be cancelled', async () => {
    const controller = new AbortController();
    const job = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(fit(documents, { sweeps: 100_000 }, job)).rejects.toHaveProperty(
      'name',
      'AbortError',
    );
  });

  test('counts "constructor" like any word, and leaves a row of stop words without a topic', async () => {
    const file = readFileSync(new URL('fixtures/topics-thin-rows.csv', import.meta.url), 'utf8');
    const rows = file
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.slice(2));
    const model = await fit(rows, { topics: 2 });
    const { counts } = model.chains[0];
    const word = model.vocabulary.indexOf('constructor');
    expect(counts[2 * word] + counts[2 * word + 1]).toBeCloseTo(2, 1);
    expect(counts.every(Number.isFinite)).toBe(true);
    const [bridge, , , kitchen] = rows.map((row) => dominantTopic(model, row));
    expect(rows.map((row) => dominantTopic(model, row))).toEqual([
      bridge,
      null,
      bridge,
      kitchen,
      kitchen,
    ]);
    expect(bridge).not.toBe(kitchen);
  });
});

test('tempered EM never lowers its objective', async () => {
  const curve: number[] = [];
  const onProgress = ({ logLikelihood }: FitProgress) => curve.push(logLikelihood);
  await fitTopics(tasks, documents, { method: 'plsi', topics: 7, chains: 1 }, { onProgress });
  expect(curve).toHaveLength(100);
  curve.slice(1).forEach((value, step) => expect(value).toBeGreaterThan(curve[step] - 1e-12));
  expect(curve[99]).toBeGreaterThan(curve[0] + 0.5);
});

test.each([
  [documents.slice(0, 3), {}, /more topics than documents.*Ask for 3 topics or fewer/],
  [['It is what it is.', 'So do I, 42.'], {}, /after the stop list/],
  [['', '…'], {}, /no words in the text/],
  [documents, { minimumCount: 9999 }, /Lower the minimum count/],
  [documents, { topics: 2.5 }, /topics to a whole number from 2 to 500/],
  [documents, { maximumShare: NaN }, /maximum share/],
])('says what to change when it cannot fit (%#)', async (texts, settings, message) => {
  await expect(fitTopics(tasks, texts, settings)).rejects.toThrow(message);
});
