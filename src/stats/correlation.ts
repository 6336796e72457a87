import { mean } from './moments';

// Each of these is NaN where it is undefined: for under two values, or values that are all equal.

export function pearson(xs: ArrayLike<number>, ys: ArrayLike<number>): number {
  const [xMean, yMean] = [centreOf(xs), centreOf(ys)];
  let products = 0;
  let xSquares = 0;
  let ySquares = 0;
  for (let index = 0; index < xs.length; index++) {
    products += (xs[index] - xMean) * (ys[index] - yMean);
    xSquares += (xs[index] - xMean) ** 2;
    ySquares += (ys[index] - yMean) ** 2;
  }
  return products / Math.sqrt(xSquares * ySquares);
}

/** The mean of equal values can be off by a rounding error, which would pass for a spread. */
function centreOf(values: ArrayLike<number>): number {
  for (let index = 1; index < values.length; index++) {
    if (values[index] !== values[0]) return mean(values);
  }
  return values[0];
}

/** Ranks from 1. Tied values share the mean of their ranks. */
export function ranks(values: ArrayLike<number>): Float64Array {
  const order = Int32Array.from(values, (_, index) => index).sort((a, b) => values[a] - values[b]);
  const result = new Float64Array(order.length);
  for (let from = 0, to = 1; from < order.length; from = to++) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++;
    for (let place = from; place < to; place++) result[order[place]] = (from + 1 + to) / 2;
  }
  return result;
}

export function spearman(xs: ArrayLike<number>, ys: ArrayLike<number>): number {
  return pearson(ranks(xs), ranks(ys));
}

/** Tau-b: (concordant − discordant) / √(pairs untied in x · pairs untied in y), in O(n log n). */
export function kendall(xs: ArrayLike<number>, ys: ArrayLike<number>): number {
  const count = xs.length;
  const order = Int32Array.from(xs, (_, index) => index).sort((a, b) => xs[a] - xs[b]);
  // Distinct values have mean ranks at least 1 apart, so the floors are distinct too.
  const yRanks = Int32Array.from(ranks(ys));
  const seen = new RankCounts(count);
  let balance = 0;
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && xs[order[to]] === xs[order[from]]) to++;
    const tiedInX = order.subarray(from, to);
    for (const index of tiedInX) {
      balance += seen.upTo(yRanks[index] - 1) - (from - seen.upTo(yRanks[index]));
    }
    for (const index of tiedInX) seen.add(yRanks[index]);
  }
  return balance / Math.sqrt(untiedPairs(xs) * untiedPairs(ys));
}

function untiedPairs(values: ArrayLike<number>): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (let index = 0; index < values.length; index++) {
    const equal = counts.get(values[index]) ?? 0;
    pairs += index - equal;
    counts.set(values[index], equal + 1);
  }
  return pairs;
}

/** A Fenwick tree over the ranks 1 to n. */
class RankCounts {
  private readonly tree: Int32Array;

  constructor(highest: number) {
    this.tree = new Int32Array(highest + 1);
  }

  add(rank: number): void {
    for (let node = rank; node < this.tree.length; node += node & -node) this.tree[node]++;
  }

  upTo(rank: number): number {
    let count = 0;
    for (let node = rank; node > 0; node -= node & -node) count += this.tree[node];
    return count;
  }
}

/** The area under the ROC curve: the chance that a positive outscores a negative, ties as half. */
export function areaUnderCurve(scores: ArrayLike<number>, isPositive: readonly boolean[]): number {
  const positiveRanks = ranks(scores).filter((_, index) => isPositive[index]);
  return (
    (mean(positiveRanks) - (positiveRanks.length + 1) / 2) / (scores.length - positiveRanks.length)
  );
}
