import type { Random } from './random';

/** An estimate and its 95% interval. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

const RESAMPLES = 500;

/**
 * The percentile bootstrap of a statistic over `count` items, which it gets by their indices.
 * Resamples on which the statistic is undefined are passed over.
 */
export function bootstrapInterval(
  count: number,
  statistic: (indices: Int32Array) => number,
  random: Random,
): Interval {
  const indices = Int32Array.from({ length: count }, (_, index) => index);
  const estimates = new Float64Array(RESAMPLES)
    .map(() => statistic(indices.map(() => random.below(count))))
    .filter(Number.isFinite)
    .sort();
  const at = (share: number): number =>
    estimates[Math.round(share * (estimates.length - 1))] ?? NaN;
  return { value: statistic(indices), low: at(0.025), high: at(0.975) };
}
