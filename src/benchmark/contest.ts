import { nextTask } from '../jobs/job';
import { median } from '../stats/moments';

/** One job done two ways on the same data. Each call does `work` units of it. */
export interface Contest {
  job: string;
  /** What `work` counts, in the plural: "sentences", "steps". */
  unit: string;
  work: number;
  /** How often each side is timed. Those rounds count from 1, and round 0 is for warming up. */
  rounds: number;
  ours(round: number): Promise<unknown> | void;
  baseline(round: number): Promise<unknown> | void;
  dispose?(): void;
}

export interface Result {
  job: string;
  unit: string;
  /** Medians, in units a second. */
  ours: number;
  baseline: number;
  /** The median of the rounds' ratios, which other work on the machine disturbs least. */
  ratio: number;
}

/** By time, so that the compiler gets as long to settle on the fast side as on the slow one. */
const WARM_UP_MS = 2000;
const SIDES = ['ours', 'baseline'] as const;

/** Times the two sides in turn, so that both meet the same machine. */
export async function runContest(contest: Contest, signal?: AbortSignal): Promise<Result> {
  const rateOf = async (side: (typeof SIDES)[number], round: number): Promise<number> => {
    await nextTask();
    signal?.throwIfAborted();
    const start = performance.now();
    await contest[side](round);
    return (1000 * contest.work) / (performance.now() - start);
  };
  const timed: Record<(typeof SIDES)[number], number>[] = [];
  try {
    for (const side of SIDES) {
      const until = performance.now() + WARM_UP_MS;
      while (performance.now() < until) await rateOf(side, 0);
    }
    for (let round = 1; round <= contest.rounds; round++) {
      timed.push({ ours: await rateOf('ours', round), baseline: await rateOf('baseline', round) });
    }
  } finally {
    contest.dispose?.();
  }
  return {
    job: contest.job,
    unit: contest.unit,
    ours: median(timed.map(({ ours }) => ours)),
    baseline: median(timed.map(({ baseline }) => baseline)),
    ratio: median(timed.map(({ ours, baseline }) => ours / baseline)),
  };
}
