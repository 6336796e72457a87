import { mean, sum } from '../stats/moments';
import { agreement, agreementChange, type Agreement } from './evaluation';
import type { Rated } from './ratings';
import type { SentenceScore } from './score';

export interface ModelComparison {
  /** The ratings of the sentences that could be scored. */
  ratings: number[];
  /** Each model's scores for those sentences, and how well they agree. */
  models: { scores: number[]; agreement: Agreement }[];
  length: Agreement;
  /** The second model less the first, where there are two. */
  change: Agreement | null;
}

/**
 * Puts word counts on the ratings' scale, so that they have an error: each rating is predicted by
 * the least-squares line on log words through all the others. With residual e and leverage h on
 * the full line, that prediction is y − e / (1 − h).
 */
export function predictFromLength(words: number[], ratings: number[]): number[] {
  const logs = words.map((count) => Math.log1p(count));
  const [meanLog, meanRating] = [mean(logs), mean(ratings)];
  const centred = logs.map((log) => log - meanLog);
  const squares = sum(centred.map((x) => x * x));
  const perSquare = squares > 1e-12 ? 1 / squares : 0;
  const slope = perSquare * sum(centred.map((x, index) => x * ratings[index]));
  return ratings.map((rating, index) => {
    const residual = rating - meanRating - slope * centred[index];
    const leverage = 1 / ratings.length + perSquare * centred[index] ** 2;
    // If all the others are of one length, they fix no line, and their mean must do.
    if (leverage > 1 - 1e-9) return (meanRating * ratings.length - rating) / (ratings.length - 1);
    return Math.min(1, Math.max(0, rating - residual / (1 - leverage)));
  });
}

/** One model or two, given by their results for the rated sentences, beside counting words. */
export function compareModels(results: SentenceScore[][], rated: Rated[]): ModelComparison {
  const isScored = (_: unknown, index: number): boolean =>
    results.every((result) => result[index].specificity !== null);
  const ratings = rated.filter(isScored).map(({ rating }) => rating);
  const words = results[0].filter(isScored).map((result) => result.words);
  const scores = results.map((result) => result.filter(isScored).map((each) => each.specificity!));
  return {
    ratings,
    models: scores.map((each) => ({ scores: each, agreement: agreement(each, ratings) })),
    length: {
      ...agreement(words, ratings),
      mae: agreement(predictFromLength(words, ratings), ratings).mae,
    },
    change: scores.length === 2 ? agreementChange(scores[0], scores[1], ratings) : null,
  };
}
