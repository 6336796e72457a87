import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Table } from '../../corpus/table';
import { InputError } from '../../errors';
import { checkpoints } from '../../jobs/job';
import { pairData } from '../../paraphrase/columns';
import type { ScoreSentences } from '../../paraphrase/direction';
import { evaluatePairs } from '../../paraphrase/evaluation';
import { DEFAULT_JUDGING, type JudgingOptions } from '../../paraphrase/judging';
import { findPairs, whyNoPairs, type PairSet } from '../../paraphrase/pair-set';
import { judgePairs, type PairRecord } from '../../paraphrase/records';
import { RULES } from '../../paraphrase/verdict';
import { nodeAssets } from '../../platform/node';
import type { Model } from '../../specificity/model';
import { loadBundledTopicModel } from '../../topics/bundled';
import type { TopicModel } from '../../topics/model';
import { decodeTopicModel } from '../../topics/model-file';
import type { TopicPool } from '../../topics/tasks';
import type { WindowSize } from '../../topics/windows';
import { readBytes, readInput, warnIfTextIsGuessed } from '../input';
import { resolveModel } from '../model';
import {
  addInputOptions,
  addTableOutputOptions,
  examples,
  modelOption,
  wholeNumber,
  type InputFlags,
  type TableOutputFlags,
} from '../options';
import { withOutput, writeTable } from '../output';
import { pairLayout, pairSummary, type ModelIds } from '../pair-output';
import { progressBar, warn } from '../terminal';
import {
  addFittingOptions,
  columnFinder,
  fitCorpus,
  withTopicPool,
  type FittingFlags,
} from '../topic-fitting';

interface Flags extends InputFlags, TableOutputFlags, FittingFlags, JudgingOptions {
  topicModel?: string;
  translationColumn?: string;
  maxPairs?: number;
  model: string;
  json?: boolean;
}

const MOST_EXTRACTED_PAIRS = 200_000;
const BATCH_ROWS = 2000;
const FOR_A_FIT = [
  'topics',
  'sweeps',
  'chains',
  'stopList',
  'minimumCount',
  'maximumShare',
] as const;

function numberOr<Value>(word: string, value: Value): (given: string) => number | Value {
  return (given) => {
    if (given === word) return value;
    if (/^[1-9]\d*$/.test(given)) return wholeNumber(1)(given);
    throw new InvalidArgumentError(`It must be "${word}" or a whole number, 1 or more.`);
  };
}

export function register(program: Command): void {
  const command = program
    .command('pairs')
    .summary('compare paraphrases by the contexts they are used in')
    .description(
      'Extracts pairs from a corpus, or reads a table with the columns a and b. For each, says ' +
        'whether the two are used in similar contexts, how they differ, and which says more.',
    )
    .argument('<file...>', 'files or folders, or - for standard input')
    .option('--topic-model <file>', 'use this topic model, and fit none')
    .addOption(
      new Option('--window <size>', 'lines in a window, or auto: up to a change of topic')
        .argParser(numberOr<WindowSize>('auto', 'auto'))
        .default(DEFAULT_JUDGING.window),
    )
    .addOption(
      new Option('--rule <rule>', 'same context by the cosine, or by the top topic')
        .choices(RULES)
        .default(DEFAULT_JUDGING.rule),
    )
    .option('--across-documents', 'let windows run across documents, as in the paper', false)
    .option('--translation-column <name>', 'the column to pivot on, or "none"')
    .option(
      '--max-pairs <count>',
      `sample this many of a corpus’s pairs, or "all" (default: ${MOST_EXTRACTED_PAIRS})`,
      numberOr('all', Infinity),
    )
    .addOption(modelOption())
    .option('--json', 'print a summary, with kappa and error rates, in place of the records')
    .addHelpText(
      'after',
      examples(
        'particulars pairs dialogues.tsv -o pairs.csv',
        'particulars pairs judged.jsonl --topic-model talk.topics --window 15 --json',
      ),
    )
    .action(run);
  addInputOptions(addTableOutputOptions(addFittingOptions(command)));
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const specificityModel = await resolveModel(flags.model);
  const table = await readInput(paths, flags);
  const set = readPairs(table, flags);
  const isTable = set.source === 'table';
  const maxPairs = isTable ? Infinity : (flags.maxPairs ?? MOST_EXTRACTED_PAIRS);
  if (set.pairCount > maxPairs) {
    warn(
      `a uniform sample of ${maxPairs} of the ${set.pairCount} pairs is judged. See --max-pairs.`,
    );
  }

  const judgeAll = (): Promise<{ records: Iterable<PairRecord>; ids: ModelIds }> =>
    withTopicPool(flags, async (pool) => {
      const model = await chooseTopicModel(pool, set, flags);
      const { window, rule, seed = 1 } = flags;
      const acrossDocuments = flags.acrossDocuments && !isTable;
      const score = scorerOf(specificityModel);
      const options = { window, rule, acrossDocuments, maxPairs, seed, score };
      const records = await judgePairs(pool, model, set, options, {
        onProgress: progressBar('Judging'),
      });
      return { records, ids: { topicModel: model.id, model: specificityModel.id } };
    });

  if (flags.json) {
    return withOutput(flags.output, async (write) => {
      const { records, ids } = await judgeAll();
      const summary = pairSummary(evaluatePairs(records), set, flags, ids);
      await write(`${JSON.stringify(summary)}\n`);
    });
  }
  const layout = pairLayout(set, table);
  async function* batches(): AsyncGenerator<ReturnType<typeof layout.cells>[]> {
    const { records, ids } = await judgeAll();
    const checkpoint = checkpoints();
    let batch = [];
    for (const record of records) {
      if (batch.push(layout.cells(record, ids)) < BATCH_ROWS) continue;
      yield batch;
      batch = [];
      await checkpoint();
    }
    yield batch;
  }
  await writeTable(flags, layout, batches());
}

function readPairs(table: Table, flags: Flags): PairSet {
  const named = { document: flags.documentColumn, translation: flags.translationColumn };
  const data = pairData(table, columnFinder(table, named));
  if ('corpus' in data) warnIfTextIsGuessed(table);
  const set = findPairs(data, flags.documentRows);
  const problem = whyNoPairs(set);
  if (problem) throw new InputError(problem);
  return set;
}

async function chooseTopicModel(pool: TopicPool, set: PairSet, flags: Flags): Promise<TopicModel> {
  const { topicModel: path, method } = flags;
  if (path === undefined && set.source !== 'table') return fitCorpus(pool, set.corpus, flags);
  const model =
    path === undefined
      ? await loadBundledTopicModel(nodeAssets, method)
      : decodeTopicModel(await readBytes(path), path);
  const unused: string[] = FOR_A_FIT.filter((name) => flags[name] !== undefined);
  if (method && method !== model.settings.method) unused.push('method');
  if (unused.length > 0) {
    const names = unused.map((name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`);
    warn(`no effect from ${names.join(', ')}: ${path ?? 'the bundled model'} is already fitted.`);
  }
  return model;
}

function scorerOf(model: Model): ScoreSentences {
  return async (sentences) => {
    const { startEngine } = await import('../../specificity/engine');
    return (await startEngine(nodeAssets)).score(model, sentences);
  };
}
