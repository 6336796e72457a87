import { InputError } from '../errors';

/** Remove Short, as published, drops what has fewer words than this. */
export const SHORT_BELOW = 5;

export interface Cut {
  /**
   * `threshold` keeps what measures at least `value`, `percentile` removes the lowest `value`
   * per cent, and `count` keeps the `value` highest.
   */
  by: 'threshold' | 'percentile' | 'count';
  value: number;
}

export interface Filter extends Cut {
  /** `general` measures by specificity, `short` by words. */
  remove: 'general' | 'short';
}

export function checkFilter({ remove, by, value }: Filter): void {
  const demand = (holds: boolean, expected: string): void => {
    if (!holds) throw new InputError(`The ${by} must be ${expected}.`);
  };
  if (by === 'percentile') demand(value >= 0 && value <= 100, 'a number from 0 to 100');
  else if (by === 'threshold' && remove === 'general') {
    demand(value >= 0 && value <= 1, 'a score from 0 to 1');
  } else demand(Number.isInteger(value) && value >= 0, 'a whole number, 0 or more');
}

/**
 * 1 for each measure that is kept. NaN, which stands for no score, passes no threshold or
 * percentile, and ranks last in a count. Of equal measures the earlier is kept, so a count is exact.
 */
export function applyCut(measures: ArrayLike<number>, { by, value }: Cut): Uint8Array {
  if (by === 'threshold') return Uint8Array.from(measures, (measure) => Number(measure >= value));
  const total = measures.length;
  const ranks = Float64Array.from(measures, (measure) => (Number.isNaN(measure) ? -1 : measure));
  const scored = ranks.filter((rank) => rank >= 0).length;
  // The small term keeps 29% of 100, which floating point makes 28.999…, from removing only 28.
  const wanted = by === 'count' ? value : scored - Math.floor((value / 100) * scored + 1e-9);
  const count = Math.min(wanted, total);
  if (count === 0) return new Uint8Array(total);

  const sorted = ranks.toSorted();
  const lowest = sorted[total - count];
  let placesForTies = sorted.lastIndexOf(lowest) - (total - count) + 1;
  return Uint8Array.from(ranks, (rank) =>
    Number(rank > lowest || (rank === lowest && placesForTies-- > 0)),
  );
}

/** The filter in words, for a report: "rows scoring under 0.3 were removed". */
export function describeFilter({ remove, by, value }: Filter, plural: string): string {
  const isGeneral = remove === 'general';
  if (by === 'count') {
    return `the ${value.toLocaleString('en')} ${isGeneral ? 'most specific' : 'longest'} ${plural} were kept`;
  }
  if (by === 'percentile') {
    return `the ${isGeneral ? 'least specific' : 'shortest'} ${value}% of ${plural} were removed`;
  }
  return `${plural} ${isGeneral ? `scoring under ${value}` : `of under ${value} words`} were removed`;
}
