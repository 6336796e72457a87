import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '../../src/stats/moments';
import { DataFolder } from '../data/folder';
import { compared, costOf } from './command';
import { writeRows } from './streaming';

const ROWS = 1_000_000;
const RUNS = 3;

/** Medians of runs that take turns. */
async function compareJobs(label: string, ...args: string[]): Promise<void> {
  const [two, one]: number[][] = [[], []];
  while (one.length < RUNS) {
    two.push((await costOf(...args, '--jobs', '2')).seconds);
    one.push((await costOf(...args, '--jobs', '1')).seconds);
  }
  console.log(`${label}, from two jobs to one: ${compared(median(two), median(one), 's')}`);
}

/** What a second thread gains each command, and what judging pairs costs beside the fit. */
export async function measureJobs(folder: string): Promise<void> {
  const rows = join(folder, 'rows.csv');
  await writeRows(rows, 'csv', ROWS);
  await compareJobs('score', 'score', rows);

  const corpus = join(DataFolder.find()?.path ?? '.', 'topics', 'daily-en-zh.tsv');
  if (!existsSync(corpus)) return console.log('Topics were not measured: there is no corpus.');
  const model = join(folder, 'daily.topics');
  await compareJobs('topics', 'topics', corpus, '-o', model);
  await compareJobs('pairs', 'pairs', corpus, '--topic-model', model, '--max-pairs', 'all');
}
