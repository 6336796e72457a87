import { nextTask } from '../jobs/job';
import { median } from '../stats/moments';

/** One job done two ways on the same data. Each call does `work` units of it. */
export interface Contest {
  job: string;
  /** What `work` counts, in the plural: "sentences", "steps". */
  unit: string;
  work: number;
  /** How often each side is timed, after one warm-up call. */
  rounds: number;
  ours(): Promise<unknown> | void;
  baseline(): Promise<unknown> | void;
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

/** Times the two sides in turn, so that both meet the same machine. */
export async function runContest(contest: Contest, signal?: AbortSignal): Promise<Result> {
  const rateOf = async (side: 'ours' | 'baseline'): Promise<number> => {
    await nextTask();
    signal?.throwIfAborted();
    const start = performance.now();
    await contest[side]();
    return (1000 * contest.work) / (performance.now() - start);
  };
  const rounds: Record<'ours' | 'baseline', number>[] = [];
  try {
    while (rounds.length <= contest.rounds) {
      rounds.push({ ours: await rateOf('ours'), baseline: await rateOf('baseline') });
    }
  } finally {
    contest.dispose?.();
  }
  const timed = rounds.slice(1);
  return {
    job: contest.job,
    unit: contest.unit,
    ours: median(timed.map(({ ours }) => ours)),
    baseline: median(timed.map(({ baseline }) => baseline)),
    ratio: median(timed.map(({ ours, baseline }) => ours / baseline)),
  };
}
