import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { DataFolder } from '../../data/folder';
import { allRuns } from './runs';

/** Trains every run that is not finished yet, `jobs` at a time. */
export async function trainAll(data: DataFolder, jobs: number): Promise<void> {
  const waiting = allRuns().filter(({ file }) => !existsSync(file));
  const total = waiting.length;
  let done = 0;
  async function work(): Promise<void> {
    for (let run; (run = waiting.shift());) {
      const child = fork(new URL('train-run.ts', import.meta.url), [
        data.path,
        JSON.stringify(run),
      ]);
      const [status] = (await once(child, 'exit')) as [number | null];
      if (status !== 0) throw new Error(`The run for ${run.file} failed.`);
      console.error(`Trained ${++done} of ${total} models.`);
    }
  }
  await Promise.all(Array.from({ length: jobs }, work));
}
