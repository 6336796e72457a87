import { create } from 'zustand';
import type { CorpusTasks } from '../../../workers/corpus';
import type { Overview } from '../../analysis/overview';
import type { Settings } from '../../analysis/settings';
import type { Progress } from '../../jobs/job';
import { Bridge } from '../bridge/bridge';
import { notifyError } from '../ui/notices';
import { rememberProject } from './last-project';

export interface OpenCorpus {
  id: string;
  overview: Overview;
  settings: Settings;
  /** Counts the changes to the results, so that whatever shows them asks again. */
  revision: number;
}

/** A long job on the project. It goes on while the user looks at other tabs and views. */
export interface RunningJob {
  label: string;
  progress: Progress | null;
  cancel: () => void;
}

interface CorpusState {
  open: OpenCorpus | null;
  job: RunningJob | null;
  /** Why the last job failed. */
  failure: string | null;
  /** `failed` holds until a later save succeeds. */
  saving: 'done' | 'running' | 'failed';
}

export const CLOSED: CorpusState = { open: null, job: null, failure: null, saving: 'done' };

export const useCorpus = create<CorpusState>(() => CLOSED);

/** Holds the open project. If it dies, the view falls back to the list of saved projects. */
export const corpusWorker = new Bridge<CorpusTasks>({
  name: 'corpus',
  start: () =>
    new Worker(new URL('../../../workers/corpus.ts', import.meta.url), { type: 'module' }),
  onDeath() {
    const { open, job } = useCorpus.getState();
    job?.cancel();
    // Opening it again unasked might only end the same way.
    rememberProject('');
    useCorpus.setState(CLOSED);
    if (open)
      notifyError(
        `The corpus worker stopped unexpectedly. Open ${open.overview.name} again to go on from its last save.`,
      );
  },
});

export function updateOpen(change: (open: OpenCorpus) => Partial<OpenCorpus>): void {
  useCorpus.setState(({ open }) => ({ open: open && { ...open, ...change(open) } }));
}

/** Shows the results as they now are in the worker. */
export async function refresh(): Promise<void> {
  const overview = await corpusWorker.call('overview', undefined);
  updateOpen(({ revision }) => ({ overview, revision: revision + 1 }));
}
