import { checkpoints } from '../../jobs/job';
import { Random } from '../../stats/random';
import type { Example } from '../examples';
import type { Model } from '../model';
import { identify } from '../model-file';
import { hashRatings, type Rated } from '../ratings';
import type { Scorer } from '../scorer';
import { checkSettings, type TrainingSettings } from '../settings';
import { readLabelled, sampleTarget } from './data';
import { runTraining, stepCount, type Labelled } from './loop';
import type { TrainingJob } from './progress';

export interface AdaptationData {
  target: readonly string[];
  ratings?: readonly Rated[];
}

/**
 * Carries a model on to a corpus. With no ratings, its own scores of the corpus are the labels,
 * which anchor it while the consistency and distribution losses move it. Ratings replace both the
 * anchor and the reference Gaussian, as they say more about this corpus than either does.
 */
export async function adapt(
  scorer: Scorer,
  model: Model,
  { target: sentences, ratings = [] }: AdaptationData,
  chosen: TrainingSettings,
  job: TrainingJob,
): Promise<Model> {
  checkSettings(chosen);
  const settings = { ...chosen, linearShare: model.linear.share };
  if (ratings.length > 0) settings.distributionWeight = 0;

  const { embedding } = scorer;
  const random = new Random(settings.seed);
  const rated =
    ratings.length > 0 ? await readLabelled(embedding.lexicon, ratings, job.signal) : [];
  const wanted = stepCount(settings, rated.length || sentences.length) * settings.batchSize;
  const target = await sampleTarget(embedding.lexicon, sentences, wanted, random, job.signal);
  const source = rated.length > 0 ? rated : await anchors(scorer, model, target, job.signal);

  // Statistics that are measured again on the target raise the error.
  const run = { start: model, frozenStatistics: true, source, target, settings, random };
  const { parameters, summary } = await runTraining(embedding, run, job);
  return identify({
    ...parameters,
    name: `${model.name}, adapted`,
    parent: model.id,
    settings,
    summary: {
      ...summary,
      method: 'adapted',
      labelled: rated.length,
      unlabelled: target.length,
      sourceHashes: model.summary.sourceHashes,
      ratingHashes: hashRatings(ratings, model.summary.ratingHashes),
    },
  });
}

const ANCHOR_BATCH = 512;

async function anchors(
  scorer: Scorer,
  model: Model,
  target: Example[],
  signal?: AbortSignal,
): Promise<Labelled[]> {
  const checkpoint = checkpoints(signal);
  const labelled: Labelled[] = [];
  for (let from = 0; from < target.length; from += ANCHOR_BATCH) {
    const examples = target.slice(from, from + ANCHOR_BATCH);
    const scores = await scorer.score(model, examples);
    labelled.push(...examples.map((example, index) => ({ example, label: scores[index] })));
    await checkpoint();
  }
  return labelled;
}
