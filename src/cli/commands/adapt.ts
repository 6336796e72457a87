import type { Command } from 'commander';
import { ADAPTATION } from '../../specificity/settings';
import { addInputOptions, examples, modelOption } from '../options';
import { addRatingOptions, readRatings, type RatingFlags } from '../ratings';
import { inform } from '../terminal';
import { addTrainingOptions, readTarget, writeModel, type TrainingFlags } from '../training';

interface AdaptFlags extends TrainingFlags, RatingFlags {
  model: string;
  ratings?: string;
}

export function register(program: Command): void {
  const command = program
    .command('adapt')
    .summary('adapt a model to your own unlabelled corpus')
    .description(
      'Carries a model on to a corpus, with no labels. This pulls scores toward the reference ' +
        'mean, so corpora that are to be compared must share one model.',
    )
    .argument('<files...>', 'files or folders, or - for standard input')
    .addOption(modelOption())
    .option('--ratings <file>', 'a table of text and rating to learn from as well');
  addInputOptions(addRatingOptions(addTrainingOptions(command)))
    .addHelpText(
      'after',
      examples(
        'particulars adapt reviews.csv -o reviews.model',
        'particulars adapt essays/ --ratings rated.csv --scale 1-5 -o essays.model',
      ),
    )
    .action(adapt);
}

async function adapt(paths: string[], flags: AdaptFlags): Promise<void> {
  const { resolveModel } = await import('../model');
  const { ratingColumn, scale } = flags;
  const model = await resolveModel(flags.model);
  const ratings = flags.ratings ? await readRatings(flags.ratings, { ratingColumn, scale }) : [];
  const target = await readTarget(paths, flags);
  const settings = { ...ADAPTATION, seed: flags.seed, ...flags.set };
  await writeModel(flags, (engine, job) => engine.adapt(model, { target, ratings }, settings, job));
  inform('The scores have changed. To learn whether they improved, run `evaluate` on ratings.');
}
