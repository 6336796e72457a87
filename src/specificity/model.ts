import type { Linear } from '../stats/regression';
import { FEATURE_COUNT } from '../text/features';
import { DIMENSIONS } from '../text/vector-file';
import type { TrainingSettings } from './settings';

/** A trained model, as plain data: it can be stored, and posted to a worker. */
export interface Model extends Parameters {
  /** Made from everything but the name. Only scores with the same id can be compared. */
  id: string;
  name: string;
  /** The id of the model that this one was adapted from. */
  parent: string | null;
  settings: TrainingSettings;
  summary: TrainingSummary;
}

/** All that a score depends on, beside the sentence and the word vectors. */
export interface Parameters {
  /** The tensors of `WEIGHT_SHAPES`, one after another. */
  weights: Float32Array;
  /** For each dense layer, the mean and then the variance that batch normalisation divides out. */
  statistics: Float32Array;
  /** Each feature's mean and standard deviation in the first training data. */
  scaling: Scaling;
  /** A linear model over the scaled features, and its share in the score. */
  linear: Linear & { share: number };
}

export interface Scaling {
  means: number[];
  deviations: number[];
}

export interface TrainingSummary {
  method: 'trained' | 'adapted';
  steps: number;
  stoppedEarly: boolean;
  /** How many sentences had a label or rating, and how many had none. */
  labelled: number;
  unlabelled: number;
  /** Unweighted means over the last steps. A term that was off is 0. */
  losses: Losses;
  /**
   * Short hashes by which an evaluation knows what this model and its ancestors were trained on:
   * the labelled source of the first, and the ratings that joined each adaptation.
   */
  sourceHashes: number[];
  ratingHashes: number[];
}

export interface Losses {
  supervised: number;
  consistency: number;
  distribution: number;
}

export const LSTM_UNITS = 50;
export const DENSE_UNITS = 100;
export const DENSE_LAYERS = 3;

function denseShapes(inputs: number): number[][] {
  // The kernel, then batch normalisation's scale and shift, which make a bias needless.
  return [[inputs, DENSE_UNITS], [DENSE_UNITS], [DENSE_UNITS]];
}

export const WEIGHT_SHAPES: readonly number[][] = [
  [2, DIMENSIONS + LSTM_UNITS + 1, 4 * LSTM_UNITS],
  ...denseShapes(2 * LSTM_UNITS + FEATURE_COUNT),
  ...denseShapes(DENSE_UNITS),
  ...denseShapes(DENSE_UNITS),
  [DENSE_UNITS, 1],
  [1],
];
export const WEIGHT_SIZES = WEIGHT_SHAPES.map((shape) => shape.reduce((size, n) => size * n));
export const WEIGHT_COUNT = WEIGHT_SIZES.reduce((total, size) => total + size);
export const STATISTIC_COUNT = DENSE_LAYERS * 2 * DENSE_UNITS;
