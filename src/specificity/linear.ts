import { fitRidge, predictLinear } from '../stats/regression';
import { FEATURE_NAMES, type FeatureName } from '../text/features';
import type { Parameters } from './model';

/*
 * A network learns its training domain's vocabulary. A linear model on how much a sentence says
 * knows less and travels better, so a share of each score comes from one.
 */

const LINEAR_FEATURES: FeatureName[] = ['logTokens', 'logContentWords', 'logSurprisal', 'logIdf'];
const PENALTY_PER_SENTENCE = 0.01;

export const NO_LINEAR_MODEL: Parameters['linear'] = {
  weights: FEATURE_NAMES.map(() => 0),
  bias: 0,
  share: 0,
};

export function fitLinear(
  scaled: number[][],
  labels: number[],
  share: number,
): Parameters['linear'] {
  const rows = scaled.map((features) =>
    features.map((value, index) => (LINEAR_FEATURES.includes(FEATURE_NAMES[index]) ? value : 0)),
  );
  return { ...fitRidge(rows, labels, PENALTY_PER_SENTENCE * rows.length), share };
}

export function linearPart(linear: Parameters['linear'], scaled: number[]): number {
  return linear.share * Math.max(0, Math.min(1, predictLinear(linear, scaled)));
}
