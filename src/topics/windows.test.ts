import { beforeAll, expect, test } from 'vitest';
import { plantedDocuments, plantedLine } from '../../test/planted-topics';
import { nodeAssets } from '../platform/node';
import { Random } from '../stats/random';
import { fitTopics } from './fit';
import type { TopicModel } from './model';
import { topicTasks } from './tasks';
import { windowReader, type WindowSize } from './windows';

let model: TopicModel;
beforeAll(async () => {
  model = await fitTopics(topicTasks(nodeAssets), plantedDocuments(), { topics: 4 });
});

const random = new Random(1);
const run = (theme: number, length: number) =>
  Array.from({ length }, () => plantedLine(theme, random));
function span(lines: string[], target: number, size: WindowSize) {
  const { from, to } = windowReader(model, lines)(target, size);
  return [from, to];
}

test.each([
  [10, 11, [5, 16]],
  [10, 1, [10, 11]],
  [10, 4, [8, 12]],
  [1, 11, [0, 7]],
  [19, 11, [14, 20]],
  [3, 1001, [0, 20]],
])('line %i at size %i stops at the edges', (target, size, expected) => {
  expect(span(run(0, 20), target, size)).toEqual(expected);
});

test('auto stops where the topic changes, and courtesies stay with what they close', () => {
  const lines = ['Hello.', ...run(0, 5), 'Thanks.', 'Anything else?', ...run(1, 4), ...run(2, 6)];
  expect([0, 7, 8, 17].map((target) => span(lines, target, 'auto'))).toEqual([
    [0, 8],
    [0, 8],
    [8, 12],
    [12, 18],
  ]);
});

test('one stray word is no change of topic, and auto reads 31 lines at most', () => {
  expect(span([...run(0, 5000), 'bank', ...run(0, 5000)], 5000, 'auto')).toEqual([4985, 5016]);
});

test('a passage with no known words has one segment and an even mixture', () => {
  const reading = windowReader(model, ['Hm.', 'Yes.'])(1, 'auto');
  expect(reading).toMatchObject({ from: 0, to: 2, knownWords: 0 });
  expect(new Set(reading.mixtures[0])).toEqual(new Set([0.25]));
});
