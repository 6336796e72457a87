import type { Command } from 'commander';
import { InputError } from '../../errors';
import { evaluate, type Evaluation } from '../../specificity/evaluation';
import type { Model } from '../../specificity/model';
import { without, type Rated } from '../../specificity/ratings';
import { addInputOptions, examples, modelOption, type InputFlags } from '../options';
import { addRatingOptions, readRatings, type RatingFlags } from '../ratings';
import { progressBar, warn } from '../terminal';

interface EvaluateFlags extends InputFlags, RatingFlags {
  model: string;
  json?: boolean;
  output?: string;
}

export function register(program: Command): void {
  const command = program
    .command('evaluate')
    .summary('measure a model against ratings, beside word count')
    .description(
      "Scores each row's text whole and compares the scores with the row's rating (0 to 1): " +
        "Spearman's rho, Kendall's tau-b and the mean absolute error.",
    )
    .argument('<file>', 'a table of text and rating, or - for standard input')
    .addOption(modelOption())
    .option('--json', 'write {n, spearman, kendall, mae, length: {spearman, kendall}, model}')
    .option('-o, --output <file>', 'write to this file and not to standard output');
  addInputOptions(addRatingOptions(command))
    .addHelpText('after', examples('particulars evaluate rated.csv --model reviews.model --json'))
    .action(run);
}

async function run(path: string, flags: EvaluateFlags): Promise<void> {
  const { resolveModel } = await import('../model');
  const model = await resolveModel(flags.model);
  const rated = leaveOutTrainedRatings(await readRatings(path, flags), model);

  const [{ withOutput }, { nodeAssets }, { startEngine }] = await Promise.all([
    import('../output'),
    import('../../platform/node'),
    import('../../specificity/engine'),
  ]);
  await withOutput(flags.output, async (write) => {
    const engine = await startEngine(nodeAssets);
    const texts = rated.map(({ text }) => text);
    const onProgress = progressBar('Scoring');
    const result = evaluate(
      await engine.score(model, texts, { anyLanguage: true, onProgress }),
      rated,
    );
    if (result.n === 0) throw new InputError(`No row of ${path} could be scored.`);
    if (result.n < rated.length) warn(`rows that could not be scored: ${rated.length - result.n}.`);
    if (Number.isNaN(result.spearman)) {
      warn('a correlation needs scores and ratings that vary, and here they do not.');
    }
    await write(
      flags.json ? `${JSON.stringify({ ...result, model: model.id })}\n` : report(result, model),
    );
  });
}

/** Ratings that joined an adaptation are left out. A look at a model's own source gets a warning. */
function leaveOutTrainedRatings(all: Rated[], { summary }: Model): Rated[] {
  const rated = without(all, summary.ratingHashes);
  if (rated.length === 0) {
    throw new InputError('The model was adapted with all of these ratings. Evaluate it on others.');
  }
  if (rated.length < all.length) {
    warn(
      `ratings left out, because the model was adapted with them: ${all.length - rated.length}.`,
    );
  }
  const seen = rated.length - without(rated, summary.sourceHashes).length;
  if (seen > 0) warn(`rows that were in the model's training data, and flatter it: ${seen}.`);
  return rated;
}

function report({ n, spearman, kendall, mae, length }: Evaluation, model: Model): string {
  const line = (label: string, cells: (number | string)[]): string =>
    label.padEnd(12) +
    cells.map((cell) => (typeof cell === 'string' ? cell : cell.toFixed(3)).padStart(10)).join('');
  return [
    `Model ${model.name} (${model.id}) on ${n} rated sentences`,
    line('', ['Spearman', 'Kendall', 'MAE']),
    line('Model', [spearman, kendall, mae]),
    line('Word count', [length.spearman, length.kendall]),
    '',
  ].join('\n');
}
