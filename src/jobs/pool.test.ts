import { expect, test, vi } from 'vitest';
import { nextTask } from './job';
import { runInPool } from './pool';

async function all<Item>(items: AsyncIterable<Item>) {
  const results: Item[] = [];
  for await (const item of items) results.push(item);
  return results;
}
const death = () => Object.assign(new Error('It died.'), { name: 'WorkerError' });

test('results keep the order of the tasks, whichever ends first', async () => {
  const used = new Set<string>();
  const results = runInPool(['a', 'b'], [9, 1, 5, 0, 3, 2], async (worker, turns) => {
    used.add(worker);
    for (let turn = 0; turn < turns; turn++) await nextTask();
    return turns;
  });
  expect(await all(results)).toEqual([9, 1, 5, 0, 3, 2]);
  expect(used.size).toBe(2);
});

test('only a few tasks are taken ahead', async () => {
  let taken = 0;
  function* endless() {
    for (;;) yield taken++;
  }
  for await (const result of runInPool(['a', 'b'], endless(), async (_, task) => task)) {
    expect(taken - result).toBeLessThanOrEqual(8);
    if (result === 50) break;
  }
});

test('while one task is slow, the other worker goes on, up to a limit', async () => {
  const started: number[] = [];
  let release;
  const tasks = [...Array(20).keys()];
  const results = all(
    runInPool(['a', 'b'], tasks, async (_, task) => {
      started.push(task);
      if (task === 0) await new Promise((resolve) => (release = resolve));
      return task;
    }),
  );
  await nextTask();
  expect(started).toEqual(tasks.slice(0, 8));
  release();
  expect(await results).toEqual(tasks);
});

test('a task whose worker dies is tried once more, and only once', async () => {
  const diesOnce = vi.fn().mockRejectedValueOnce(death()).mockResolvedValue('done');
  expect(await all(runInPool(['a'], [1], diesOnce))).toEqual(['done']);
  const alwaysDies = vi.fn().mockRejectedValue(death());
  await expect(all(runInPool(['a'], [1], alwaysDies))).rejects.toThrow('It died.');
  expect(alwaysDies).toHaveBeenCalledTimes(2);
});

test('any other failure ends the run', async () => {
  const fails = vi.fn().mockRejectedValue(new Error('Bad task.'));
  await expect(all(runInPool(['a'], [1, 2, 3, 4], fails))).rejects.toThrow('Bad task.');
  expect(fails).toHaveBeenCalledTimes(2);
});

test('cancelling does not wait for the workers', async () => {
  const controller = new AbortController();
  const results = all(runInPool(['a'], [1], () => new Promise(() => {}), controller.signal));
  await nextTask();
  controller.abort();
  await expect(results).rejects.toMatchObject({ name: 'AbortError' });
});

test('a pool of no workers is refused', async () => {
  await expect(all(runInPool([], [1], async () => 1))).rejects.toThrow('at least one worker');
});
