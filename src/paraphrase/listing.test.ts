import { expect, test } from 'vitest';
import { plantedDocuments, plantedLine } from '../../test/planted-topics';
import { nodeAssets } from '../platform/node';
import { Random } from '../stats/random';
import { fitTopics } from '../topics/fit';
import { topicTasks, type TopicTasks } from '../topics/tasks';
import { DEFAULT_JUDGING, prepareJudge } from './judging';
import { listWordingPairs } from './listing';
import { findPairs, type PairSet } from './pair-set';
import { judgePairs } from './records';

const tasks = topicTasks(nodeAssets);
const model = await fitTopics(tasks, plantedDocuments(), { topics: 4 });

const list = async (set: PairSet) =>
  listWordingPairs(set, await prepareJudge(tasks, model, set, DEFAULT_JUDGING), 'cosine');

/** Each entry is a document: a line of a theme, then a sentence that translates as "いくら". */
function corpusOf(entries: [theme: number, sentence: string][]) {
  const random = new Random(1);
  const corpus = {
    text: entries.flatMap(([theme, sentence]) => [plantedLine(theme, random), sentence]),
    translation: entries.flatMap(() => ['', 'いくら']),
    document: entries.flatMap((_, index) => [`${index}`, `${index}`]),
  };
  return findPairs({ corpus });
}

test('gives a row for each pair of wordings, with its count and its verdicts', async () => {
  const set = corpusOf([
    [0, 'How much?'],
    [1, 'how much?'],
    [1, 'How much?'],
    [1, 'The fare?'],
    [2, 'The fee?'],
  ]);
  const { rows, unlisted } = await list(set);
  expect(rows).toMatchObject([
    { b: 'The fare?', pairs: 3, verdicts: { same: 2, different: 1 }, verdict: 'same' },
    { b: 'The fee?', pairs: 3, verdicts: { same: 0, different: 3 }, verdict: 'different' },
    { a: 'The fare?', b: 'The fee?', pairs: 1 },
  ]);
  expect(unlisted).toBe(0);
});

test('windows stop at a document’s edge unless told to run across', async () => {
  const set = corpusOf([
    [0, 'How much?'],
    [1, 'The fare?'],
  ]);
  const cosine = async (acrossDocuments: boolean) => {
    const options = { ...DEFAULT_JUDGING, window: 9, acrossDocuments };
    return [...(await judgePairs(tasks, model, set, options))][0].cosine;
  };
  expect(await cosine(false)).toBeLessThan(0.3);
  expect(await cosine(true)).toBeCloseTo(1);
});

test('millions of pairs take one inference for each occurrence', async () => {
  const set = corpusOf(
    Array.from({ length: 6000 }, (_, index) => [
      index % 4,
      index % 8 < 4 ? 'How much?' : 'The fare?',
    ]),
  );
  let inferred = 0;
  const counting: TopicTasks = {
    ...tasks,
    readWindows(task) {
      inferred += task.passages.flatMap(({ targets }) => targets).length;
      return tasks.readWindows(task);
    },
  };
  const records = await judgePairs([counting, counting], model, set, {
    ...DEFAULT_JUDGING,
    maxPairs: 40_000,
  });
  expect([set.pairCount, inferred]).toEqual([9_000_000, 6000]);
  expect([...records].filter(({ verdict }) => verdict === 'same').length / 40_000).toBeCloseTo(
    0.25,
    1.5,
  );
});

test('thousands of wordings of one translation are cut short, and the rest is counted', async () => {
  const set = corpusOf(Array.from({ length: 2000 }, (_, index) => [0, `Wording ${index}`]));
  const { rows, unlisted } = await list(set);
  expect(rows.length).toBeLessThanOrEqual(50_000);
  expect(rows.length + unlisted).toBe((2000 * 1999) / 2);
});
