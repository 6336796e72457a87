import type { Job } from '../jobs/job';
import type { TopicModel } from '../topics/model';
import { unpackReadings } from '../topics/readings';
import { shareOut, type TopicPool } from '../topics/tasks';
import type { WindowReading, WindowSize } from '../topics/windows';
import type { Corpus } from './corpus';
import type { PairSet } from './pair-set';
import { judge, type Judgement, type Rule } from './verdict';

export interface JudgingOptions {
  window: WindowSize;
  rule: Rule;
  /** Lets windows run past the edges of documents, as in the paper. */
  acrossDocuments: boolean;
}

export const DEFAULT_JUDGING: JudgingOptions = {
  window: 'auto',
  rule: 'cosine',
  acrossDocuments: false,
};

/** Enough that the workers end together, even if one is slower. */
const MOST_TASKS = 64;
const FEWEST_ROWS_IN_A_TASK = 200;

/** The rows that a window around `row` may take in. The same array for rows that share them. */
export function reachOf(corpus: Corpus, acrossDocuments: boolean): (row: number) => number[] {
  if (!acrossDocuments) return (row) => corpus.wholes[corpus.documentOf[row]];
  const everyRow = [...corpus.text.keys()];
  return () => everyRow;
}

/** Judges any pair of a set, from windows that are already inferred. */
export type PairJudge = (a: number, b: number, rule: Rule) => Judgement;

/** Infers the window of each occurrence, once however many pairs it is in. */
export async function prepareJudge(
  pool: TopicPool,
  model: TopicModel,
  { corpus, groups }: PairSet,
  options: Omit<JudgingOptions, 'rule'>,
  job: Job = {},
): Promise<PairJudge> {
  const readings = await readRows(pool, model, corpus, groups.flat(2), options, job);
  return (a, b, rule) => judge(readings[a], readings[b], rule);
}

/** The window of each wanted row, at that row's place. */
export async function readRows(
  pool: TopicPool,
  { vocabulary, chains }: TopicModel,
  corpus: Corpus,
  wanted: number[],
  options: Omit<JudgingOptions, 'rule'>,
  job: Job = {},
): Promise<WindowReading[]> {
  const isWanted = new Uint8Array(corpus.text.length);
  for (const row of wanted) isWanted[row] = 1;
  const reaches = [...new Set(wanted.map(reachOf(corpus, options.acrossDocuments)))];

  const taskCount = Math.min(MOST_TASKS, Math.ceil(wanted.length / FEWEST_ROWS_IN_A_TASK));
  const shares = Array.from({ length: taskCount }, (_, task) =>
    reaches.filter((_, index) => index % taskCount === task),
  ).filter((share) => share.length > 0);

  const readings = new Array<WindowReading>(corpus.text.length);
  let done = 0;
  await shareOut(pool, shares, job.signal, async (tasks, share) => {
    const passages = share.map((rows) => ({
      lines: rows.map((row) => corpus.text[row]),
      targets: [...rows.keys()].filter((place) => isWanted[rows[place]]),
    }));
    const task = { model: { vocabulary, chains }, passages, size: options.window };
    const results = unpackReadings(await tasks.readWindows(task, { signal: job.signal }));
    const rows = share.flat().filter((row) => isWanted[row]);
    rows.forEach((row, index) => (readings[row] = results[index]));
    job.onProgress?.({ done: (done += rows.length), total: wanted.length });
  });
  return readings;
}
