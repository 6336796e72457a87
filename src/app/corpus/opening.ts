import type { Job } from '../../jobs/job';
import type { ImportPlan, PickedFile } from '../../platform/import-plan';
import { currentModel } from '../models/store';
import { scoreCorpus } from './jobs';
import { rememberProject } from './last-project';
import { saveResults } from './saving';
import { CLOSED, corpusWorker, useCorpus, type OpenCorpus } from './store';

export const PROJECT_EXTENSION = '.particulars';

let attempts = 0;

/** A fresh worker each time, which ends any opening that the user walked away from. */
async function show(
  opening: () => Promise<Omit<OpenCorpus, 'revision'>>,
  { isNew }: { isNew: boolean },
): Promise<void> {
  const attempt = ++attempts;
  corpusWorker.close();
  const open = await opening().catch((error: unknown) => {
    // Frees what was read, and stops a parser that would not notice a cancel.
    if (attempt === attempts) closeProject();
    throw error;
  });
  useCorpus.setState({ ...CLOSED, open: { ...open, revision: 0 } });
  rememberProject(open.id);
  if (isNew) void saveResults();
  if (open.overview.pending > 0) void scoreCorpus();
}

export async function createProject(plan: ImportPlan, job: Job): Promise<void> {
  const model = await currentModel();
  await show(() => corpusWorker.call('create', { plan, model }, job), { isNew: true });
}

export function importProject(file: PickedFile, { signal }: Job): Promise<void> {
  return show(() => corpusWorker.call('importFile', file, { signal }), { isNew: true });
}

export function openProject(id: string, { signal }: Job): Promise<void> {
  return show(() => corpusWorker.call('load', id, { signal }), { isNew: false });
}

export function closeProject(): void {
  useCorpus.getState().job?.cancel();
  useCorpus.setState(CLOSED);
  corpusWorker.close();
  rememberProject('');
}

/** Closing ends the worker, so it waits for the last save. False if the project is not saved. */
export async function saveAndClose(): Promise<boolean> {
  const { job, saving } = useCorpus.getState();
  if (job || saving !== 'done') await saveResults();
  if (useCorpus.getState().saving === 'failed') return false;
  closeProject();
  return true;
}
