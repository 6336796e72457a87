import type { ReactNode } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../../errors';
import { isCancellation, type Progress } from '../../../jobs/job';
import { Callout } from '../../ui/callout';
import { JobProgress } from '../../ui/use-job';

/* Long jobs live outside the components, so that they go on while another view is open. */

type Step = 'fit' | 'survey' | 'experiments';

interface Activity {
  running?: { label: string; progress?: Progress; onCancel: () => void };
  error?: string;
}

export const useActivity = create<Record<Step, Activity>>(() => ({
  fit: {},
  survey: {},
  experiments: {},
}));

export interface StepJob {
  signal: AbortSignal;
  onProgress: (progress: Progress, label?: string) => void;
}

/** Cancels a step if it is running, and forgets its error. */
export function stopStep(step: Step): void {
  useActivity.getState()[step].running?.onCancel();
  useActivity.setState({ [step]: {} });
}

/** Runs a step in place of its earlier run. */
export function runStep(step: Step, label: string, work: (job: StepJob) => Promise<void>): void {
  stopStep(step);
  const controller = new AbortController();
  const { signal } = controller;
  const show = (activity: Activity): void => {
    if (!signal.aborted) useActivity.setState({ [step]: activity });
  };
  const onCancel = (): void => {
    show({});
    controller.abort();
  };
  show({ running: { label, onCancel } });
  work({
    signal,
    onProgress: (progress, now = label) => show({ running: { label: now, progress, onCancel } }),
  }).then(
    () => show({}),
    (error: unknown) => show(isCancellation(error) ? {} : { error: messageOf(error) }),
  );
}

/** A step's progress with its cancel button, or the error that it ended in. */
export function StepStatus({ step }: { step: Step }): ReactNode {
  const { running, error } = useActivity((activities) => activities[step]);
  if (running) return <JobProgress {...running} />;
  return error && <Callout tone="error">{error}</Callout>;
}
