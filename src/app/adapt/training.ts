import { create } from 'zustand';
import { messageOf } from '../../errors';
import { isCancellation } from '../../jobs/job';
import type { Model } from '../../specificity/model';
import type { Rated } from '../../specificity/ratings';
import type { SentenceScore } from '../../specificity/score';
import type { TrainingSettings } from '../../specificity/settings';
import type { TrainingJob, TrainingProgress } from '../../specificity/training/progress';
import { Random } from '../../stats/random';
import { SpecificityWorker } from '../bridge/specificity';
import { exportModel } from '../models/files';
import { chooseModel, currentModel, keepModel, unusedName } from '../models/store';
import { useRatings } from '../ratings/store';
import { notify, notifyError } from '../ui/notices';
import { advance, type Course } from './course';
import { mergeRatings, useInputs, type Corpus, type Inputs } from './inputs';

export interface Run {
  settings: TrainingSettings;
  isStopping: boolean;
  course: Course | null;
}

export interface Shift {
  text: string;
  before: number;
  after: number;
}

export interface Outcome {
  before: Model;
  after: Model;
  /** A sample of the corpus under both models. */
  shifts: Shift[];
  isKept: boolean;
}

interface TrainingState {
  run: Run | null;
  outcome: Outcome | null;
  problem: string | null;
}

const COMPARED_SENTENCES = 1000;

export const useTraining = create<TrainingState>(() => ({
  run: null,
  outcome: null,
  problem: null,
}));

const worker = new SpecificityWorker('training');
let controls: Record<'cancel' | 'stop', AbortController> | undefined;

function updateRun(change: (run: Run) => Partial<Run>): void {
  useTraining.setState(({ run }) => ({ run: run && { ...run, ...change(run) } }));
}

function record(report: TrainingProgress): void {
  updateRun(({ course }) => ({ course: advance(course, report, performance.now()) }));
}

function ratingsToTrainOn({ ratedFile, ratingUse, settings }: Inputs): Rated[] {
  const rated = mergeRatings(ratedFile, useRatings.getState().ratings);
  const share = { none: 0, half: 0.5, all: 1 }[ratingUse];
  return new Random(settings.seed).sample(rated, Math.floor(rated.length * share));
}

function fit(model: Model, target: string[], inputs: Inputs, job: TrainingJob): Promise<Model> {
  const { source, settings } = inputs;
  const ratings = ratingsToTrainOn(inputs);
  return source
    ? worker.call(
        'train',
        { data: { source: [...source.rated, ...ratings], target }, settings },
        job,
      )
    : worker.call('adapt', { model, data: { target, ratings }, settings }, job);
}

function shiftsOf(sentences: string[], old: SentenceScore[], fresh: SentenceScore[]): Shift[] {
  return sentences.flatMap((text, index) => {
    const [before, after] = [old[index].specificity, fresh[index].specificity];
    return before === null || after === null ? [] : [{ text, before, after }];
  });
}

async function trainAndCompare(corpus: Corpus, inputs: Inputs, job: TrainingJob): Promise<Outcome> {
  const sentences = [...new Set(new Random(1).sample(corpus.sentences, COMPARED_SENTENCES))];
  const scoreWith = (model: Model): Promise<SentenceScore[]> =>
    worker.call('score', { model, sentences }, { signal: job.signal });

  const before = await currentModel();
  // Beforehand, so that little is left to do when the user stops the run.
  const old = await scoreWith(before);
  const trained = await fit(before, corpus.sentences, inputs, job);
  const after = { ...trained, name: unusedName(trained.name) };
  return { before, after, shifts: shiftsOf(sentences, old, await scoreWith(after)), isKept: false };
}

/** Nothing is stored and the current model stays as it is until the outcome is kept. */
export async function startTraining(): Promise<void> {
  const inputs = useInputs.getState();
  const { corpus, settings } = inputs;
  if (!corpus || useTraining.getState().run) return;
  controls = { cancel: new AbortController(), stop: new AbortController() };
  const job = { signal: controls.cancel.signal, stop: controls.stop.signal, onProgress: record };
  useTraining.setState({ run: { settings, isStopping: false, course: null }, problem: null });
  try {
    useTraining.setState({ outcome: await trainAndCompare(corpus, inputs, job) });
  } catch (error) {
    if (isCancellation(error)) notify('Cancelled. Your model is unchanged.');
    else useTraining.setState({ problem: messageOf(error) });
  } finally {
    worker.close();
    useTraining.setState({ run: null });
  }
}

export function cancelTraining(): void {
  controls?.cancel.abort();
}

export function stopTraining(): void {
  controls?.stop.abort();
  updateRun(() => ({ isStopping: true }));
}

export async function keepOutcome(outcome: Outcome, name: string): Promise<void> {
  const after = { ...outcome.after, name };
  try {
    await keepModel(after);
  } catch (error) {
    notifyError(error, { label: 'Export the model', run: () => exportModel(after) });
  }
  chooseModel(after.id);
  useTraining.setState({ outcome: { ...outcome, after, isKept: true } });
}

/** Discards the new model, unless it was kept. */
export function closeOutcome(): void {
  useTraining.setState({ outcome: null });
}
