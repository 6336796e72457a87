export const BIN_COUNT = 20;

/** Bins are closed below and open above, but for the last, which holds a score of 1 too. */
export function binOf(score: number, binCount = BIN_COUNT): number {
  return Math.min(binCount - 1, Math.max(0, Math.floor(score * binCount)));
}

/** Counts in equal bins over [0, 1]. Missing scores (null or NaN) are left out. */
export function histogram(scores: Iterable<number | null>, binCount = BIN_COUNT): number[] {
  const counts = new Array<number>(binCount).fill(0);
  for (const score of scores) {
    if (score !== null && !Number.isNaN(score)) counts[binOf(score, binCount)]++;
  }
  return counts;
}

export function normalDensity(value: number, mean: number, standardDeviation: number): number {
  const z = (value - mean) / standardDeviation;
  return Math.exp(-(z * z) / 2) / (standardDeviation * Math.sqrt(2 * Math.PI));
}
