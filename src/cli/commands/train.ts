import { type Command, Option } from 'commander';
import {
  needsTarget,
  NO_NOISE,
  REGULARISERS,
  variantSettings,
  VARIANTS,
  type Regulariser,
  type Variant,
} from '../../specificity/settings';
import { addInputOptions, examples } from '../options';
import { addRatingOptions, readRatings, type RatingFlags } from '../ratings';
import { warn } from '../terminal';
import { addTrainingOptions, readTarget, writeModel, type TrainingFlags } from '../training';

interface TrainFlags extends TrainingFlags, RatingFlags {
  target?: string;
  targetColumn?: string;
  variant: Variant;
  regulariser: Regulariser;
  noise: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('train')
    .summary('train a model from scratch on labelled sentences')
    .description(
      'Trains on a table of text and rating (0 is general, 1 is specific). The variants se+d, ' +
        'se+a and se+ad, of Ko, Durrett and Li (2019), also learn from an unlabelled target.',
    )
    .argument('<labelled>', 'the labelled file, or - for standard input')
    .option('--target <file>', 'unlabelled text of your domain: a file or a folder')
    .option('--target-column <name>', "the column that holds the target's text")
    .addOption(new Option('--variant <name>', 'the losses').choices(VARIANTS).default('supervised'))
    .addOption(
      new Option('--regulariser <name>', 'the distribution loss')
        .choices(REGULARISERS)
        .default('mean-std'),
    )
    .option('--no-noise', 'leave words and features undisturbed');
  addInputOptions(addRatingOptions(addTrainingOptions(command)))
    .addHelpText(
      'after',
      examples(
        'particulars train rated.csv --scale 1-5 -o mine.model',
        'particulars train news.csv --target reviews.csv --variant se+ad -o reviews.model',
      ),
    )
    .action((path: string, flags: TrainFlags) => train(command, path, flags));
}

async function train(command: Command, path: string, flags: TrainFlags): Promise<void> {
  const settings = {
    ...variantSettings(flags.variant, flags.regulariser),
    ...(flags.noise ? {} : NO_NOISE),
    seed: flags.seed,
    ...flags.set,
  };
  const targetPath = needsTarget(settings) ? flags.target : undefined;
  if (needsTarget(settings) && !targetPath) {
    command.error(
      `error: ${flags.variant} learns from unlabelled text too. Name it with --target.`,
    );
  }
  if (flags.target && !targetPath) {
    warn(`${flags.variant} does not use the target. Choose --variant se+ad to learn from it.`);
  }
  const source = await readRatings(path, flags);
  const target = targetPath
    ? await readTarget([targetPath], { column: flags.targetColumn, unit: flags.unit })
    : undefined;
  await writeModel(flags, (engine, job) => engine.train({ source, target }, settings, job));
}
