import { Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { findColumn, requireColumn } from '../corpus/columns';
import type { Table } from '../corpus/table';
import { columnsByName, type ColumnFinder } from '../paraphrase/columns';
import { documentTexts, type Corpus } from '../paraphrase/corpus';
import { nodeAssets } from '../platform/node';
import { NodeWorker } from '../platform/node-worker';
import { fitTopics } from '../topics/fit';
import type { TopicModel } from '../topics/model';
import { tasksIn, type OfferedTasks } from '../topics/remote';
import { LIMITS, METHOD_NAMES, METHODS, type TopicSettings } from '../topics/settings';
import { parseStopWords } from '../topics/stop-words';
import { topicTasks, type TopicPool } from '../topics/tasks';
import { readBytes } from './input';
import { numberBetween, wholeNumber } from './options';
import { progressBar } from './terminal';

/* What the commands `topics` and `pairs` share. */

export interface FittingFlags extends Partial<Omit<TopicSettings, 'stopWords'>> {
  stopList?: string;
  documentColumn?: string;
  documentRows?: number;
  jobs?: number;
}

export function addFittingOptions(command: Command): Command {
  const whole = (flags: string, help: string, [least, most]: readonly number[]): Option =>
    new Option(flags, help).argParser(wholeNumber(least, most));
  const options = [
    new Option('--method <method>', 'the kind of topic model (default: lda)').choices(METHODS),
    whole('--topics <count>', 'how many topics (default: 20)', LIMITS.topics),
    whole('--sweeps <count>', 'Gibbs sweeps (default: 300) or EM steps (100)', LIMITS.sweeps),
    whole(
      '--chains <count>',
      'independent fits, which check each other (default: 4)',
      LIMITS.chains,
    ),
    whole('--seed <number>', 'for the fit, and for a sample of pairs (default: 1)', LIMITS.seed),
    new Option('--stop-list <file>', 'words to leave out, or "none" (default: an English list)'),
    whole(
      '--minimum-count <count>',
      'leave out words that are used fewer times',
      LIMITS.minimumCount,
    ),
    new Option(
      '--maximum-share <share>',
      'leave out common words that are spread evenly over more of the documents',
    ).argParser(numberBetween(0.001, 1)),
    new Option('--document-column <name>', 'the column that names each row’s document'),
    whole('--document-rows <count>', 'cut documents into pieces of this many rows', [1]),
    whole('--jobs <count>', 'threads to use, with the same result (default: up to 4)', [1, 64]),
  ];
  for (const option of options) command.addOption(option.helpGroup('Fitting:'));
  return command;
}

/** Finds columns by their usual names, unless a flag names another or says `none`. */
export function columnFinder(
  table: Table,
  named: Record<string, string | undefined>,
): ColumnFinder {
  const byName = columnsByName(table);
  return (role) => {
    const name = named[role];
    if (name === undefined) {
      const index = byName(role);
      // Of several files without a document column, each file is a document.
      return index < 0 && role === 'document' && table.files.length > 1 ? 0 : index;
    }
    return name === 'none' ? findColumn(table.columns, name) : requireColumn(table, name);
  };
}

/** Threads start only when they get work, and end with `use`. */
export async function withTopicPool<Result>(
  { jobs = Math.min(4, availableParallelism()) }: FittingFlags,
  use: (pool: TopicPool) => Promise<Result>,
): Promise<Result> {
  if (jobs === 1) return use(topicTasks(nodeAssets));
  const workers = Array.from({ length: jobs }, () => new NodeWorker<OfferedTasks>('topics'));
  try {
    return await use(workers.map(tasksIn));
  } finally {
    for (const worker of workers) worker.close();
  }
}

async function readStopList(path: string | undefined): Promise<string[] | undefined> {
  if (path === undefined) return undefined;
  return path === 'none' ? [] : parseStopWords(new TextDecoder().decode(await readBytes(path)));
}

export async function fitCorpus(
  pool: TopicPool,
  corpus: Corpus,
  flags: FittingFlags,
): Promise<TopicModel> {
  const settings = { ...flags, stopWords: await readStopList(flags.stopList) };
  const bar = progressBar(`Fitting ${METHOD_NAMES[flags.method ?? 'lda']}`);
  return fitTopics(pool, documentTexts(corpus), settings, { onProgress: (report) => bar(report) });
}
