import type { Settings } from '../../analysis/settings';
import { isCancellation } from '../../jobs/job';
import { notifyError } from '../ui/notices';
import { corpusWorker, updateOpen, useCorpus } from './store';

/** Never rejects: the work goes on in memory, and the user is told once that it is not saved. */
export async function saveResults({ overwrite = false } = {}): Promise<void> {
  const { open, saving } = useCorpus.getState();
  if (!open) return;
  if (saving === 'done') useCorpus.setState({ saving: 'running' });
  try {
    await corpusWorker.call('saveResults', { overwrite });
    useCorpus.setState({ saving: 'done' });
  } catch (error) {
    if (isCancellation(error) || useCorpus.getState().open?.id !== open.id) return;
    useCorpus.setState({ saving: 'failed' });
    if (saving === 'failed' && !overwrite) return;
    if (!(error instanceof Error && error.name === 'ConflictError')) return notifyError(error);
    notifyError(
      error,
      { label: 'Keep this tab’s', run: () => saveResults({ overwrite: true }) },
      { label: 'Load the other', run: () => location.reload() },
    );
  }
}

export function changeSettings(change: Partial<Settings>): void {
  updateOpen(({ settings }) => ({ settings: { ...settings, ...change } }));
  const { open, saving } = useCorpus.getState();
  if (!open) return;
  corpusWorker.call('saveSettings', open.settings).catch((error: unknown) => {
    if (saving !== 'failed') notifyError(error);
  });
}
