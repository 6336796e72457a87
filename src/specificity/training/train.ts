import { InputError } from '../../errors';
import { Random } from '../../stats/random';
import { measureScaling, scaleFeatures } from '../examples';
import { initialStatistics, initialWeights } from '../initial-weights';
import { fitLinear, NO_LINEAR_MODEL } from '../linear';
import type { Model } from '../model';
import { identify } from '../model-file';
import { hashRatings, type Rated } from '../ratings';
import type { Scorer } from '../scorer';
import { checkSettings, needsTarget, type TrainingSettings } from '../settings';
import { readLabelled, readLowerCased, sampleTarget } from './data';
import { runTraining, stepCount } from './loop';
import type { TrainingJob } from './progress';

export interface TrainingData {
  source: readonly Rated[];
  /** Unlabelled sentences of the user's domain, which the A and D variants need. */
  target?: readonly string[];
}

/** Trains a model from scratch: on labels alone, or by the paper's protocol. */
export async function train(
  { embedding }: Scorer,
  data: TrainingData,
  settings: TrainingSettings,
  job: TrainingJob,
): Promise<Model> {
  checkSettings(settings);
  if (needsTarget(settings) && !data.target) {
    throw new InputError('This variant learns from an unlabelled target corpus, and has none.');
  }
  const { lexicon } = embedding;
  const random = new Random(settings.seed);
  const source = await readLabelled(lexicon, data.source, job.signal);
  const wanted = stepCount(settings, source.length) * settings.batchSize;
  const target =
    data.target && needsTarget(settings)
      ? await sampleTarget(lexicon, data.target, wanted, random, job.signal)
      : [];

  // Scaled for the source alone, the target's oddest features would drown the others.
  const scaling = measureScaling([
    ...source.map(({ example }) => example),
    ...target.slice(0, source.length),
  ]);
  const finalLinear = fitLinear(
    source.map(({ example }) => scaleFeatures(example, scaling)),
    source.map(({ label }) => label),
    settings.linearShare,
  );
  const start = {
    weights: initialWeights(random),
    statistics: initialStatistics(),
    scaling,
    linear: NO_LINEAR_MODEL,
  };
  const copied = random.sample(data.source, settings.lowerCasing * data.source.length);
  const copies = await readLowerCased(lexicon, copied, job.signal);
  const run = {
    start,
    finalLinear,
    frozenStatistics: false,
    source: source.concat(copies),
    target,
    settings,
    random,
  };
  const { parameters, summary } = await runTraining(embedding, run, job);
  return identify({
    ...parameters,
    name: 'trained',
    parent: null,
    settings,
    summary: {
      ...summary,
      method: 'trained',
      labelled: source.length,
      unlabelled: target.length,
      sourceHashes: hashRatings(data.source),
      ratingHashes: [],
    },
  });
}
