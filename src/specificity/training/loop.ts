import { InputError } from '../../errors';
import { checkpoints, nextTask } from '../../jobs/job';
import type { Random } from '../../stats/random';
import type { Embedding } from '../batches';
import type { Example } from '../examples';
import type { Losses, Parameters, TrainingSummary } from '../model';
import { needsTarget, type TrainingSettings } from '../settings';
import { MeanTeacher } from './mean-teacher';
import type { TrainingJob } from './progress';

export interface Labelled {
  example: Example;
  label: number;
}

export interface Run {
  start: Parameters;
  /** Joins the teacher only when it predicts: the network is trained without it. */
  finalLinear?: Parameters['linear'];
  frozenStatistics: boolean;
  source: Labelled[];
  target: Example[];
  settings: TrainingSettings;
  random: Random;
}

export interface Outcome {
  parameters: Parameters;
  summary: Pick<TrainingSummary, 'steps' | 'stoppedEarly' | 'losses'>;
}

const REPORT_EVERY_MS = 250;
const WATCHED_SENTENCES = 300;
/** The summary's losses are of this many last steps, so that they do not depend on the clock. */
const FINAL_STEPS = 5;

export function stepCount(settings: TrainingSettings, sourceSize: number): number {
  return Math.max(settings.steps, settings.epochs * Math.ceil(sourceSize / settings.batchSize));
}

export async function runTraining(
  embedding: Embedding,
  run: Run,
  job: TrainingJob,
): Promise<Outcome> {
  const { start, source, target, settings, random } = run;
  const { batchSize } = settings;
  const total = stepCount(settings, source.length);
  const warmUpSteps = settings.warmUpEpochs * Math.ceil(source.length / batchSize);
  const watchable = target.length > 0 ? target : source.map(({ example }) => example);
  const watched = random.sample(watchable, WATCHED_SENTENCES);
  const drawSource = shuffledBatches(source, batchSize, random);
  const drawTarget = shuffledBatches(target, needsTarget(settings) ? batchSize : 0, random);
  const parameters = { ...start, linear: run.finalLinear ?? start.linear };

  const trainer = new MeanTeacher(embedding, start, settings, run.frozenStatistics, random);
  let done = 0;
  const report = async (losses: Losses | null): Promise<void> =>
    job.onProgress?.({
      done,
      total,
      losses,
      scores: [...(await trainer.score(watched, parameters))],
    });

  try {
    await report(null);
    const checkpoint = checkpoints(job.signal);
    let losses: Losses;
    // A GPU runs behind the steps that are queued, so the pace is measured from read to read.
    let stride = 1;
    do {
      const began = performance.now();
      const lastStretch = done >= total - FINAL_STEPS;
      const until = lastStretch ? total : Math.min(done + stride, total - FINAL_STEPS);
      const from = done;
      do {
        const labelled = drawSource();
        trainer.step({
          source: labelled.map(({ example }) => example),
          labels: labelled.map(({ label }) => label),
          target: drawTarget(),
          isWarm: done >= warmUpSteps,
        });
        await checkpoint();
      } while (++done < until && !job.stop?.aborted);

      losses = await trainer.takeLosses();
      if (!Object.values(losses).every(Number.isFinite)) throw diverged(done);
      const stepTime = (performance.now() - began) / (done - from);
      stride = Math.max(1, Math.min(2 * stride, Math.floor(REPORT_EVERY_MS / stepTime)));
      await report(losses);
      await nextTask();
    } while (done < total && !job.stop?.aborted);

    job.signal?.throwIfAborted();
    const { weights, statistics } = await trainer.readTeacher();
    if (!weights.every(Number.isFinite) || !statistics.every(Number.isFinite)) throw diverged(done);
    return {
      parameters: { ...parameters, weights, statistics },
      summary: { steps: done, stoppedEarly: done < total, losses },
    };
  } finally {
    trainer.dispose();
  }
}

function diverged(step: number): InputError {
  return new InputError(
    `Training failed: by step ${step} the loss was no longer a number (NaN). ` +
      'Lower the learning rate or the loss weights. No model was changed.',
  );
}

/** Returns a function that deals out batches, and shuffles again after each pass. */
export function shuffledBatches<Item>(items: Item[], size: number, random: Random): () => Item[] {
  let deck: Item[] = [];
  return () =>
    Array.from({ length: size }, () => {
      if (deck.length === 0) deck = random.shuffle([...items]);
      return deck.pop()!;
    });
}
