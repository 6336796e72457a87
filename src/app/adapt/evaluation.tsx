import { useMemo, type ReactNode } from 'react';
import type { Job } from '../../jobs/job';
import type { Model } from '../../specificity/model';
import type { ModelComparison } from '../../specificity/model-comparison';
import { heldOut, type Rated } from '../../specificity/ratings';
import { SpecificityWorker } from '../bridge/specificity';
import { currentModel, modelById, useModels } from '../models/store';
import { Callout } from '../ui/callout';
import { plural } from '../ui/format';
import { ProgressBar } from '../ui/progress-bar';
import { useAnswer } from '../ui/use-answer';
import { AgreementTable } from './agreement-table';
import { RatingScatter } from './rating-scatter';
import { useTraining, type Outcome } from './training';
import { verdictOf } from './verdict';

const FEWEST_RATINGS = 10;

interface Findings {
  names: string[];
  /** How many ratings no model was trained on. */
  usable: number;
  comparison: ModelComparison | null;
}

/** A result that awaits its decision, or else the current model, after its parent if that is here. */
async function modelsToCompare(outcome: Outcome | null): Promise<Model[]> {
  const current = await currentModel();
  if (outcome && (!outcome.isKept || outcome.after.id === current.id)) {
    return [outcome.before, outcome.after];
  }
  const parent = current.parent ? await modelById(current.parent) : undefined;
  return parent ? [parent, current] : [current];
}

async function evaluate(ratings: Rated[], outcome: Outcome | null, job: Job): Promise<Findings> {
  const models = await modelsToCompare(outcome);
  const prefixes = models.length === 2 ? ['Old: ', 'New: '] : [''];
  const names = models.map(({ name }, index) => prefixes[index] + name);
  const rated = heldOut(ratings, models);
  if (rated.length < FEWEST_RATINGS) return { names, usable: rated.length, comparison: null };
  // Resampling thousands of ratings takes seconds, which must hold up neither typing nor training.
  const worker = new SpecificityWorker('evaluation');
  const comparison = await worker
    .call('evaluate', { models, rated }, job)
    .finally(() => worker.close());
  return { names, usable: comparison.ratings.length, comparison };
}

export function Evaluation({ ratings }: { ratings: Rated[] }): ReactNode {
  const outcome = useTraining((state) => state.outcome);
  const choice = useModels((state) => state.choice);
  const ratingsKey = useMemo(() => JSON.stringify(ratings), [ratings]);
  const { value, error, isStale } = useAnswer(
    [ratingsKey, choice, outcome?.after.id, outcome?.after.name, outcome?.isKept],
    (job) => evaluate(ratings, outcome, job),
  );
  if (isStale) return <ProgressBar label="Comparing with the ratings" />;
  if (!value) return <Callout tone="error">{error}</Callout>;

  const { names, usable, comparison } = value;
  const leftOut = ratings.length - usable;
  const exclusion =
    leftOut > 0 &&
    `${plural(leftOut, 'rating is', 'ratings are')} left out, as trained on or impossible to score. `;
  if (!comparison) {
    return (
      <Callout>
        {exclusion}A check needs at least {FEWEST_RATINGS} ratings, and has {usable} so far.
      </Callout>
    );
  }
  return (
    <div className="card columns loose">
      <div className="stack">
        {comparison.change && (
          <p className="prose" role="status">
            <strong>{verdictOf(comparison.change)}</strong>
          </p>
        )}
        <AgreementTable names={names} comparison={comparison} />
        <p className="small muted">
          From {plural(usable, 'rating')}, with 95% bootstrap intervals. {exclusion}Spearman and
          Kendall compare the order of the sentences; MAE is the mean distance from a rating, on a
          scale of 0 to 1. Word count’s MAE comes from a line fitted to the other ratings, a help
          that the models do not get.
        </p>
      </div>
      <RatingScatter names={names} comparison={comparison} />
    </div>
  );
}
