import { type Command, Option } from 'commander';
import type { Unit } from '../../specificity/texts';
import {
  addInputOptions,
  addTableOutputOptions,
  examples,
  type InputFlags,
  modelOption,
  type TableOutputFlags,
  wholeNumber,
} from '../options';

export interface ScoreFlags extends InputFlags, TableOutputFlags {
  unit: Unit;
  summary?: boolean;
  model: string;
  jobs: number;
}

const MOST_JOBS = 256;

export function register(program: Command): void {
  const command = program
    .command('score')
    .summary('score how specific each sentence is')
    .description(
      "Writes a record for each sentence: the input's own columns, then row, sentence, words, " +
        'specificity (0 is general, 1 is specific), note and model.',
    )
    .argument('<files...>', 'files or folders, or - for standard input')
    .addOption(
      new Option('--unit <unit>', 'score each sentence, or each cell or line whole')
        .choices(['sentence', 'row'])
        .default('sentence'),
    )
    .option('--summary', 'one record for each row, with the mean of its sentences')
    .addOption(modelOption())
    .option('-j, --jobs <number>', 'threads to score in', wholeNumber(1, MOST_JOBS), 1);
  addTableOutputOptions(addInputOptions(command))
    .addHelpText(
      'after',
      examples(
        'particulars score reviews.csv --column comment -o scores.csv',
        'particulars score reports/ --summary -o summary.xlsx',
        'echo "Acme paid 4 million euros on 3 May." | particulars score - --format jsonl',
      ),
    )
    .action(async (paths: string[], flags: ScoreFlags) => {
      const { runScore } = await import('../score/run');
      await runScore(paths, flags);
    });
}
