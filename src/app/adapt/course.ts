import type { Progress } from '../../jobs/job';
import type { Losses } from '../../specificity/model';
import type { TrainingProgress } from '../../specificity/training/progress';
import { mean } from '../../stats/moments';

export type CurvePoint = Losses & { step: number };

/** What the charts show. It changes less often than progress, as drawing takes time from training. */
export interface Snapshot {
  time: number;
  steps: number;
  startingScores: number[];
  scores: number[];
  curve: CurvePoint[];
}

/** A training run so far. Times are in milliseconds. */
export interface Course extends Progress {
  startTime: number;
  secondsLeft: number | null;
  curve: CurvePoint[];
  snapshot: Snapshot;
}

const REDRAW_MS = 700;
const MOST_POINTS = 160;

/** Averages neighbours, so that a run of any length draws a bounded number of points. */
function thinned(curve: CurvePoint[]): CurvePoint[] {
  const size = Math.ceil(curve.length / MOST_POINTS);
  return Array.from({ length: Math.ceil(curve.length / size) }, (_, index) => {
    const points = curve.slice(index * size, (index + 1) * size);
    const average = (key: keyof CurvePoint): number => mean(points.map((point) => point[key]));
    return {
      step: average('step'),
      supervised: average('supervised'),
      consistency: average('consistency'),
      distribution: average('distribution'),
    };
  });
}

export function advance(course: Course | null, report: TrainingProgress, time: number): Course {
  const { done, total, losses, scores } = report;
  // A report with no losses is the start, and comes again if the run has to leave the GPU.
  if (!course || !losses) {
    const snapshot = { time, steps: total, startingScores: scores, scores, curve: [] };
    return { done, total, startTime: time, secondsLeft: null, curve: [], snapshot };
  }
  const { startTime, snapshot } = course;
  const curve = [...course.curve, { ...losses, step: done }];
  const isDue = time - snapshot.time >= REDRAW_MS;
  return {
    done,
    total,
    startTime,
    secondsLeft: ((time - startTime) / 1000 / done) * (total - done),
    curve,
    snapshot: isDue ? { ...snapshot, time, scores, curve: thinned(curve) } : snapshot,
  };
}
