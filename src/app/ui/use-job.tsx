import { useState, type ReactNode } from 'react';
import { messageOf } from '../../errors';
import { isCancellation, type Job, type Progress } from '../../jobs/job';
import { Button } from './button';
import { Callout } from './callout';
import { ProgressBar } from './progress-bar';
import './use-job.css';

interface JobProgressProps {
  label: string;
  progress?: Progress | null;
  detail?: string;
  onCancel: () => void;
}

export function JobProgress({ onCancel, ...bar }: JobProgressProps): ReactNode {
  return (
    <div className="job-progress">
      <ProgressBar {...bar} />
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}

interface JobRunner {
  isRunning: boolean;
  run: (label: string, work: (job: Job) => Promise<unknown>) => void;
  /** The progress bar with its cancel button, or the error that the last job ended in. */
  status: ReactNode;
}

/** For a job that a button starts. */
export function useJob(): JobRunner {
  const [running, setRunning] = useState<JobProgressProps>();
  const [error, setError] = useState<string>();

  const run: JobRunner['run'] = (label, work) => {
    const controller = new AbortController();
    const bar = { label, onCancel: () => controller.abort() };
    setError(undefined);
    setRunning(bar);
    work({ signal: controller.signal, onProgress: (progress) => setRunning({ ...bar, progress }) })
      .catch((cause: unknown) => isCancellation(cause) || setError(messageOf(cause)))
      .finally(() => setRunning(undefined));
  };
  const status = running ? (
    <JobProgress {...running} />
  ) : (
    error && <Callout tone="error">{error}</Callout>
  );
  return { isRunning: running !== undefined, run, status };
}
