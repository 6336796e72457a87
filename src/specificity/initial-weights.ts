import type { Random } from '../stats/random';
import { DENSE_UNITS, LSTM_UNITS, STATISTIC_COUNT, WEIGHT_SHAPES, WEIGHT_SIZES } from './model';

/** Uniform within ±1/√inputs, as in PyTorch, which the paper's program uses. */
export function initialWeights(random: Random): Float32Array {
  const parts = WEIGHT_SHAPES.map((shape, index) => {
    const length = WEIGHT_SIZES[index];
    if (shape.length === 1) {
      const isScale = length === DENSE_UNITS && WEIGHT_SHAPES[index - 1].length === 2;
      return Array<number>(length).fill(Number(isScale));
    }
    const limit = 1 / Math.sqrt(shape.length === 3 ? LSTM_UNITS : shape[0]);
    return Array.from({ length }, () => limit * (2 * random.uniform() - 1));
  });
  return Float32Array.from(parts.flat());
}

/** Means of 0 and variances of 1. */
export function initialStatistics(): Float32Array {
  return Float32Array.from(
    { length: STATISTIC_COUNT },
    (_, at) => Math.floor(at / DENSE_UNITS) % 2,
  );
}
