import { bootstrapInterval, type Interval } from '../stats/bootstrap';
import { kendall, spearman } from '../stats/correlation';
import { mean } from '../stats/moments';
import { Random } from '../stats/random';
import type { Rated } from './ratings';
import type { SentenceScore } from './score';

type Measure = (scores: ArrayLike<number>, ratings: ArrayLike<number>) => number;

export function meanAbsoluteError(scores: ArrayLike<number>, ratings: ArrayLike<number>): number {
  return mean(Float64Array.from(scores, (score, index) => Math.abs(score - ratings[index])));
}

/** A model against ratings, beside the baseline of counting words. */
export interface Evaluation {
  n: number;
  spearman: number;
  kendall: number;
  mae: number;
  length: { spearman: number; kendall: number };
}

/** Sentences with no score count for neither the model nor the baseline. */
export function evaluate(results: readonly SentenceScore[], rated: readonly Rated[]): Evaluation {
  const scored = results.flatMap(({ specificity, words }, index) =>
    specificity === null ? [] : [{ specificity, words, rating: rated[index].rating }],
  );
  const scores = scored.map(({ specificity }) => specificity);
  const lengths = scored.map(({ words }) => words);
  const ratings = scored.map(({ rating }) => rating);
  return {
    n: scored.length,
    spearman: spearman(scores, ratings),
    kendall: kendall(scores, ratings),
    mae: meanAbsoluteError(scores, ratings),
    length: { spearman: spearman(lengths, ratings), kendall: kendall(lengths, ratings) },
  };
}

export type Agreement = Record<'spearman' | 'kendall' | 'mae', Interval>;

/** Each measure with its 95% interval. For word counts, `mae` means nothing. */
export function agreement(scores: ArrayLike<number>, ratings: ArrayLike<number>): Agreement {
  return intervals(ratings, (measure, pick) => measure(pick(scores), pick(ratings)));
}

/** Each measure of `after`, less that of `before`, with both taken on the same resamples. */
export function agreementChange(
  before: ArrayLike<number>,
  after: ArrayLike<number>,
  ratings: ArrayLike<number>,
): Agreement {
  return intervals(
    ratings,
    (measure, pick) => measure(pick(after), pick(ratings)) - measure(pick(before), pick(ratings)),
  );
}

type Resample = (values: ArrayLike<number>) => Float64Array;

function intervals(
  ratings: ArrayLike<number>,
  statistic: (measure: Measure, pick: Resample) => number,
): Agreement {
  const intervalOf = (measure: Measure): Interval =>
    bootstrapInterval(
      ratings.length,
      (indices) => statistic(measure, (values) => Float64Array.from(indices, (at) => values[at])),
      new Random(1),
    );
  return {
    spearman: intervalOf(spearman),
    kendall: intervalOf(kendall),
    mae: intervalOf(meanAbsoluteError),
  };
}
