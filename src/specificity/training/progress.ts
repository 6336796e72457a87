import type { Job, Progress } from '../../jobs/job';
import type { Losses } from '../model';

export interface TrainingProgress extends Progress {
  /** Unweighted means since the last report. Null in the first, which comes before any step. */
  losses: Losses | null;
  /** The teacher's scores for a fixed sample of the target, or of the source if there is none. */
  scores: number[];
}

export interface TrainingJob extends Job<TrainingProgress> {
  /** Ends the run early and keeps the model, where `signal` would throw it away. */
  stop?: AbortSignal;
}
