import { Option, type Command } from 'commander';
import { checkFilter, SHORT_BELOW, type Cut, type Filter } from '../../analysis/filter';
import { messageOf } from '../../errors';
import { ADAPTATION } from '../../specificity/settings';
import type { Unit } from '../../specificity/texts';
import {
  addInputOptions,
  addTableOutputOptions,
  examples,
  modelOption,
  numberBetween,
  wholeNumber,
  type InputFlags,
  type TableOutputFlags,
} from '../options';

export interface FilterFlags
  extends InputFlags, TableOutputFlags, Partial<Record<Cut['by'], number>> {
  remove?: Filter['remove'];
  shortBelow: number;
  unit: Unit;
  pairs?: true;
  utterance?: 'row' | 'sentence';
  document?: string;
  compare?: true;
  model: string;
  adapt?: true;
  seed: number;
  jobs: number;
}

const CUTS = ['threshold', 'percentile', 'count'] as const;
const MOST_JOBS = 256;

export function register(program: Command): void {
  const cut = (by: Cut['by'], description: string, parse: (value: string) => number): Option =>
    new Option(`--${by} <number>`, description)
      .argParser(parse)
      .conflicts([...CUTS.filter((other) => other !== by), 'shortBelow', 'compare']);
  const forDialogue = (flags: string, description: string): Option =>
    new Option(flags, description)
      .helpGroup('Dialogue:')
      .implies({ pairs: true })
      .conflicts('unit');

  const command = program
    .command('filter')
    .summary('keep the specific rows, or the long ones')
    .description(
      'Writes the rows that are kept, unchanged and in order. With no threshold, percentile or ' +
        `count, "short" removes rows of under ${SHORT_BELOW} words, and "general" removes as ` +
        'many of the least specific.',
    )
    .argument('<files...>', 'files or folders, or - for standard input')
    .addOption(
      new Option('--remove <what>', 'the least specific rows, or the shortest').choices([
        'general',
        'short',
      ]),
    )
    .addOption(
      cut(
        'threshold',
        'keep rows of at least this score (or this many words)',
        numberBetween(0, Infinity),
      ),
    )
    .addOption(cut('percentile', 'remove the lowest this many per cent', numberBetween(0, 100)))
    .addOption(cut('count', 'keep this many rows', wholeNumber(0)))
    .option(
      '--short-below <words>',
      'what counts as short, with none of those three',
      wholeNumber(0),
      SHORT_BELOW,
    )
    .addOption(
      new Option('--unit <unit>', 'score a row by the mean of its sentences, or whole')
        .choices(['sentence', 'row'])
        .default('sentence'),
    )
    .addOption(modelOption())
    .option('--adapt', 'adapt the model to the rows (or the answers) first')
    .option('--seed <number>', 'for --adapt', wholeNumber(0), ADAPTATION.seed)
    .option('-j, --jobs <number>', 'threads to score in', wholeNumber(1, MOST_JOBS), 1)
    .addOption(
      forDialogue('--pairs', 'build question-answer pairs, and filter them by their answers'),
    )
    .addOption(
      forDialogue(
        '--utterance <unit>',
        'what to pair (default: sentence for subtitles, else row)',
      ).choices(['row', 'sentence']),
    )
    .addOption(forDialogue('--document <name>', 'the column that marks each dialogue'))
    .addOption(
      forDialogue(
        '--compare',
        'write the figures of both filters at equal size, as JSON',
      ).conflicts('remove'),
    );

  addTableOutputOptions(addInputOptions(command))
    .addHelpText(
      'after',
      examples(
        'particulars filter reviews.csv --remove general --percentile 25 -o kept.csv',
        'particulars filter subtitles/ --pairs --remove general --adapt -o pairs.jsonl',
        'particulars filter dialogues.tsv --compare',
      ),
    )
    .action(async (paths: string[], flags: FilterFlags) => {
      const { remove } = flags;
      if (!remove && !flags.compare)
        command.error('error: say what to remove: --remove general or --remove short');
      const by = CUTS.find((name) => flags[name] !== undefined);
      const chosen = by && { by, value: flags[by] ?? NaN };
      try {
        if (remove && chosen) checkFilter({ remove, ...chosen });
      } catch (error) {
        command.error(`error: ${messageOf(error)}`);
      }
      if (flags.pairs) await (await import('../filter/pairs')).filterPairs(paths, flags, chosen);
      else await (await import('../filter/rows')).filterRows(paths, flags, chosen);
    });
}
