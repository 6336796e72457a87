import { create } from 'zustand';
import type { Experiments } from '../../../paraphrase/experiments';
import type { JudgingOptions } from '../../../paraphrase/judging';
import type { Findings, Overview } from '../../../paraphrase/study';
import { savedDataset, type Dataset } from '../../../storage/paraphrases';
import type { TopicModel } from '../../../topics/model';
import { modelsFrom, preferred, type ModelSource } from '../models';
import { useNotes } from '../notes';
import { keep } from '../saving';
import { openInWorker, worker } from '../worker';
import { runStep, stopStep } from './activity';

/** Findings, with what they were found by. */
export interface Survey extends Findings {
  model: TopicModel;
  source: ModelSource;
  options: JudgingOptions;
}

interface CorpusState {
  dataset?: Dataset;
  overview?: Overview;
  survey?: Survey;
  experiments?: Experiments;
}

export const useCorpus = create<CorpusState>(() => ({}));

const { loaded, save } = keep(savedDataset, {
  current: () => useCorpus.getState().dataset,
  adopt: (dataset) => show(dataset),
});
export const corpusLoaded = loaded;

function show(dataset: Dataset | undefined, overview?: Overview): void {
  for (const step of ['fit', 'survey', 'experiments'] as const) stopStep(step);
  useCorpus.setState({ dataset, overview }, true);
  surveyPairs();
}

/** Rejects, and changes nothing, if the data cannot be used. */
export async function openDataset(dataset: Dataset): Promise<void> {
  show(dataset, await openInWorker(dataset));
  save();
}

export function closeDataset(): void {
  show(undefined);
  save();
}

/** Judges the open data afresh, by a model that is new or newly chosen. */
export function judgeBy(source: ModelSource, change: Partial<Dataset> = {}): void {
  const { dataset, overview } = useCorpus.getState();
  if (!dataset) return;
  stopStep('experiments');
  useCorpus.setState({ dataset: { ...dataset, ...change, judgedBy: source }, overview }, true);
  save();
  surveyPairs();
}

/** A table's contexts are strangers to one another, so no window runs across them. */
function judgingOptions({ data }: Dataset): JudgingOptions {
  const { judging } = useNotes.getState();
  return 'table' in data ? { ...judging, acrossDocuments: false } : judging;
}

export function surveyPairs(): void {
  const { dataset } = useCorpus.getState();
  if (!dataset) return;
  runStep('survey', 'Judging the pairs', async (job) => {
    const overview = await openInWorker(dataset);
    job.signal.throwIfAborted();
    useCorpus.setState({ overview });
    const source = dataset.judgedBy;
    if (!source) return;
    const model = preferred(await modelsFrom(source), useNotes.getState().method);
    const options = judgingOptions(dataset);
    const findings = await worker.call('survey', { model, options }, job);
    useCorpus.setState({ survey: { ...findings, model, source, options } });
  });
}

export function runExperiments(): void {
  const { dataset, survey } = useCorpus.getState();
  if (!dataset || !survey) return;
  runStep('experiments', 'Running the experiments', async (job) => {
    await openInWorker(dataset);
    const input = {
      models: await modelsFrom(survey.source),
      across: survey.options.acrossDocuments,
    };
    useCorpus.setState({ experiments: await worker.call('experiment', input, job) });
  });
}

useNotes.subscribe(({ judging, method }, before) => {
  if (judging.acrossDocuments !== before.judging.acrossDocuments) {
    stopStep('experiments');
    useCorpus.setState({ experiments: undefined });
  }
  if (judging !== before.judging || method !== before.method) surveyPairs();
});
