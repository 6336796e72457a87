import { expect, test } from 'vitest';
import { plantedDocuments, plantedLine } from '../../test/planted-topics';
import { nodeAssets } from '../platform/node';
import { Random } from '../stats/random';
import { fitTopics } from './fit';
import { unpackReadings } from './readings';
import { offeredTasks, tasksIn } from './remote';
import { topicTasks } from './tasks';
import { windowReader } from './windows';

const fit = (topics) =>
  fitTopics(topicTasks(nodeAssets), plantedDocuments(), { topics, chains: 2 });
const [four, three] = [await fit(4), await fit(3)];
const random = new Random(1);
const passages = [
  { lines: [0, 0, 0, 1, 1, 1].map((theme) => plantedLine(theme, random)), targets: [0, 1, 5] },
  { lines: ['Zorbly.'], targets: [0] },
];

function startWorker() {
  const worker = { offered: offeredTasks(nodeAssets), modelsSent: 0 };
  const tasks = tasksIn({
    async call(name, task) {
      if (task.model) worker.modelsSent++;
      return structuredClone(await worker.offered[name](structuredClone(task)));
    },
  });
  async function expectReadings(model) {
    expect(unpackReadings(await tasks.readWindows({ model, passages, size: 'auto' }))).toEqual(
      passages.flatMap(({ lines, targets }) =>
        targets.map((target) => windowReader(model, lines)(target, 'auto')),
      ),
    );
  }
  return { worker, expectReadings };
}

test('a model is sent once for many tasks, and again after a restart', async () => {
  const { worker, expectReadings } = startWorker();
  await Promise.all([four, four, four].map(expectReadings));
  expect(worker.modelsSent).toBe(1);
  worker.offered = offeredTasks(nodeAssets);
  await expectReadings(four);
  expect(worker.modelsSent).toBe(2);
});

test('tasks of two models, in turn, each get their own', async () => {
  await Promise.all([four, three, three, four, three].map(startWorker().expectReadings));
});
