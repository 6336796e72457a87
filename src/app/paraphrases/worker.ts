import type { Overview, StudyTasks } from '../../paraphrase/study';
import type { Dataset } from '../../storage/paraphrases';
import { Bridge } from '../bridge/bridge';

let opened: { dataset: Dataset; overview: Promise<Overview> } | undefined;

export const worker = new Bridge<StudyTasks>({
  name: 'paraphrase',
  start: () =>
    new Worker(new URL('../../../workers/paraphrases.ts', import.meta.url), { type: 'module' }),
  onDeath: () => (opened = undefined),
});

/** Makes sure that the worker holds this data. It is sent again only to a new worker. */
export function openInWorker(dataset: Dataset): Promise<Overview> {
  const { data, documentRows } = dataset;
  if (opened?.dataset.data !== data || opened.dataset.documentRows !== documentRows) {
    opened = { dataset, overview: worker.call('open', { data, documentRows }) };
  }
  return opened.overview;
}
