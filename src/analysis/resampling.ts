import { checkpoints, type Job } from '../jobs/job';
import { Random } from '../stats/random';

export const RESAMPLES = 1000;
export const RESAMPLING_SEED = 1;

/** A figure with its 95% interval. The interval is null where there is nothing to resample. */
export interface Estimate {
  value: number;
  interval: [low: number, high: number] | null;
}

/**
 * Sums kept apart for each document. Sentences of one document resemble each other, so resampling
 * them one by one would give intervals that are too narrow. Every statistic here is a function of
 * sums, which makes a resample cost one pass over the documents, however long they are.
 */
export class DocumentSums {
  private readonly offsets = new Map<number, number>();
  /** `width` sums for each document, in the order the documents first appeared. */
  private readonly sums: number[] = [];

  constructor(private readonly width: number) {}

  get documents(): number {
    return this.offsets.size;
  }

  add(documentId: number, terms: readonly number[]): void {
    const offset = this.offsets.get(documentId);
    if (offset === undefined) {
      this.offsets.set(documentId, this.sums.length);
      this.sums.push(...terms);
    } else {
      terms.forEach((term, index) => (this.sums[offset + index] += term));
    }
  }

  /** The statistics of the grand totals, each with its percentile bootstrap interval. */
  async estimate(statistics: (totals: number[]) => number[], job: Job = {}): Promise<Estimate[]> {
    const { documents } = this;
    const draws = new Int32Array(documents).fill(1);
    const values = statistics(this.totals(draws));
    const replicates = values.map((): number[] => []);
    const random = new Random(RESAMPLING_SEED);
    const checkpoint = checkpoints(job.signal);
    for (let resample = 0; resample < RESAMPLES && documents > 1; resample++) {
      draws.fill(0);
      for (let draw = 0; draw < documents; draw++) draws[random.below(documents)]++;
      statistics(this.totals(draws)).forEach((value, index) => {
        // A resample that misses one of two groups says nothing about their difference.
        if (Number.isFinite(value)) replicates[index].push(value);
      });
      await checkpoint();
    }
    return values.map((value, index) => ({ value, interval: middle95(replicates[index]) }));
  }

  private totals(draws: Int32Array): number[] {
    const { sums, width } = this;
    const totals = new Float64Array(width);
    for (let drawn = 0; drawn < draws.length; drawn++) {
      const times = draws[drawn];
      for (let term = 0; term < width; term++) totals[term] += times * sums[drawn * width + term];
    }
    return [...totals];
  }
}

function middle95(replicates: number[]): Estimate['interval'] {
  if (replicates.length === 0) return null;
  const sorted = Float64Array.from(replicates).sort();
  const tail = Math.floor(0.025 * sorted.length);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}
