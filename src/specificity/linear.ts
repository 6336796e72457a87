import { mean, standardDeviation } from '../stats/moments';
import { fitRidge, predictLinear } from '../stats/regression';
import { FEATURE_NAMES, type FeatureName } from '../text/features';
import type { Parameters } from './model';

/*
 * A network learns its training domain's vocabulary. A linear model of how much a sentence says
 * knows less and travels better, so a share of each score comes from one.
 */

type LinearModel = Parameters['linear'];

const LINEAR_FEATURES: FeatureName[] = ['logPlainWords', 'logSurprisal', 'logNumbers'];
/** So strong that each feature counts about as much as it correlates with the labels. */
const PENALTY_PER_SENTENCE = 2;

export const NO_LINEAR_MODEL: LinearModel = {
  weights: FEATURE_NAMES.map(() => 0),
  bias: 0,
  share: 0,
};

/** The spread of its predictions, as a share of the labels': about that of a trained network. */
const SPREAD = 0.75;

/** The penalty shrinks the weights, so they are stretched again, or scores would be flattened. */
export function fitLinear(scaled: number[][], labels: number[], share: number): LinearModel {
  const rows = scaled.map((features) =>
    features.map((value, index) => (LINEAR_FEATURES.includes(FEATURE_NAMES[index]) ? value : 0)),
  );
  const ridge = fitRidge(rows, labels, PENALTY_PER_SENTENCE * rows.length);
  const spread = standardDeviation(rows.map((row) => predictLinear(ridge, row)));
  const stretch = spread > 1e-6 ? (SPREAD * standardDeviation(labels)) / spread : 0;
  return { weights: ridge.weights.map((weight) => weight * stretch), bias: mean(labels), share };
}

export function linearPart(linear: LinearModel, scaled: number[]): number {
  return linear.share * Math.max(0, Math.min(1, predictLinear(linear, scaled)));
}
