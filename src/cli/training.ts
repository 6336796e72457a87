import { parse } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Engine } from '../specificity/engine';
import type { Model } from '../specificity/model';
import { NUMERIC_SETTINGS, type NumericSetting, type SettingRange } from '../specificity/settings';
import { TARGET_UNITS, targetSentences, type TargetUnit } from '../specificity/target';
import type { TrainingJob } from '../specificity/training/progress';
import { numberBetween, wholeNumber, type InputFlags } from './options';
import { inform, progressBar } from './terminal';

/* What `train` and `adapt` share. */

export interface TrainingFlags extends InputFlags {
  output: string;
  name?: string;
  seed: number;
  unit: TargetUnit;
  set?: Overrides;
}

type Overrides = Partial<Record<NumericSetting, number>>;

export function addTrainingOptions(command: Command): Command {
  return command
    .requiredOption('-o, --output <file>', 'where to write the model')
    .option('--name <name>', "the model's name in the app (default: the file's)")
    .addOption(
      new Option('--unit <unit>', 'learn from sentences or whole rows; auto splits long rows')
        .choices(TARGET_UNITS)
        .default('auto'),
    )
    .option('--seed <number>', 'the same seed gives the same model', wholeNumber(0), 1)
    .option('--set <name=value>', 'a hyperparameter, such as steps=600; may be repeated', override);
}

function override(assignment: string, earlier: Overrides = {}): Overrides {
  const [name, value = ''] = assignment.split('=');
  if (!Object.hasOwn(NUMERIC_SETTINGS, name)) {
    throw new InvalidArgumentError(`The names are: ${Object.keys(NUMERIC_SETTINGS).join(', ')}.`);
  }
  const { min, max, whole }: SettingRange = NUMERIC_SETTINGS[name as NumericSetting];
  return { ...earlier, [name]: (whole ? wholeNumber : numberBetween)(min, max)(value) };
}

export async function readTarget(
  paths: string[],
  flags: InputFlags & { unit: TargetUnit },
): Promise<string[]> {
  const { readInput, warnIfTextIsGuessed } = await import('./input');
  const table = await readInput(paths, flags);
  warnIfTextIsGuessed(table);
  return targetSentences(
    table.rows.map((row) => row[table.textColumn]),
    flags.unit,
  );
}

/** Trains with a progress bar, and writes the model only if that succeeds. */
export async function writeModel(
  flags: TrainingFlags,
  run: (engine: Engine, job: TrainingJob) => Promise<Model>,
): Promise<Model> {
  const [{ withOutput }, { nodeAssets }, { startEngine }, { encodeModel }] = await Promise.all([
    import('./output'),
    import('../platform/node'),
    import('../specificity/engine'),
    import('../specificity/model-file'),
  ]);
  const model = await withOutput(flags.output, async (write) => {
    const trained = await run(await startEngine(nodeAssets), {
      onProgress: progressBar('Training'),
    });
    await write(encodeModel({ ...trained, name: flags.name ?? parse(flags.output).name }));
    return trained;
  });
  inform(`Wrote model ${model.id} to ${flags.output}, after ${model.summary.steps} steps.`);
  return model;
}
