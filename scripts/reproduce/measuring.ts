import { nodeAssets } from '../../src/platform/node';
import { startEngine } from '../../src/specificity/engine';
import { evaluate, type Evaluation } from '../../src/specificity/evaluation';
import type { Model } from '../../src/specificity/model';
import type { Rated } from '../../src/specificity/ratings';
import { mean, standardDeviation } from '../../src/stats/moments';
import { decimal } from './page';

export const SEEDS = [1, 2, 3];

export const DOMAINS = [
  { name: 'Twitter', target: 'twitter-unlabelled', test: 'twitter-test' },
  { name: 'Yelp', target: 'yelp-reviews', test: 'yelp-test' },
  { name: 'Movie', target: 'movie-unlabelled', test: 'movie-test' },
] as const;
export type Domain = (typeof DOMAINS)[number];

export const engine = await startEngine(nodeAssets);

export type Measurement = Evaluation & { scores: number[] };

/** As `particulars evaluate` does it. */
export async function measure(model: Model, rated: Rated[]): Promise<Measurement> {
  const texts = rated.map(({ text }) => text);
  const results = await engine.score(model, texts, { anyLanguage: true });
  const scores = results.flatMap(({ specificity }) => specificity ?? []);
  return { ...evaluate(results, rated), scores };
}

/** The mean over the seeds, and their standard deviation: ".676 ± .004". */
export function overSeeds(runs: Evaluation[], key: 'spearman' | 'kendall' | 'mae'): string {
  const values = runs.map((run) => run[key]);
  return `${decimal(mean(values))} ± ${decimal(standardDeviation(values))}`;
}
