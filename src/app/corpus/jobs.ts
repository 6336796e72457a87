import { inBatches, pendingScores, placeScores } from '../../analysis/corpus';
import type { DialogueSettings } from '../../analysis/settings';
import { messageOf } from '../../errors';
import { isCancellation, type Job } from '../../jobs/job';
import type { Model } from '../../specificity/model';
import { ADAPTATION } from '../../specificity/settings';
import { SpecificityWorker } from '../bridge/specificity';
import { notifyError } from '../ui/notices';
import { changeSettings, saveResults } from './saving';
import { scoreInPool } from './scoring-pool';
import { corpusWorker, refresh, useCorpus } from './store';

const REFRESH_MS = 800;
const SAVE_MS = 4000;

/** Starts a step of the running job, under its own label. */
type Step = (label: string) => Job;

/** One job at a time. However it ends, what it has done is shown and saved. */
async function runJob(work: (step: Step) => Promise<void>): Promise<void> {
  const { open, job } = useCorpus.getState();
  if (!open || job) return;
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void => controller.abort();
  const step: Step = (label) => {
    useCorpus.setState({ job: { label, progress: null, cancel }, failure: null });
    return {
      signal,
      onProgress: ({ done, total }) =>
        signal.aborted || useCorpus.setState({ job: { label, progress: { done, total }, cancel } }),
    };
  };
  let failure: string | null = null;
  await work(step).catch((error: unknown) => {
    if (!isCancellation(error)) failure = messageOf(error);
  });
  // Closing the project clears its job.
  if (useCorpus.getState().job?.cancel !== cancel) return;
  const saving = saveResults();
  await refresh().catch(notifyError);
  useCorpus.setState({ job: null, failure });
  await saving;
}

/** Returns a function that runs `action`, unless it is running or has only just ended. */
function atMostEvery(milliseconds: number, action: () => Promise<void>): () => void {
  let last = -Infinity;
  return () => {
    if (performance.now() - last < milliseconds) return;
    last = Infinity;
    action()
      .catch(notifyError)
      .finally(() => (last = performance.now()));
  };
}

async function* pendingBatches({
  signal,
}: Job): AsyncGenerator<{ indices: number[]; sentences: string[] }> {
  for (let from = 0; ;) {
    const batch = await corpusWorker.call('pendingBatch', from, { signal });
    if (batch.indices.length === 0) return;
    from = batch.indices[batch.indices.length - 1] + 1;
    yield batch;
  }
}

async function scorePending(job: Job): Promise<void> {
  const { signal } = job;
  const model = await corpusWorker.call('model', undefined, { signal });
  const { pending, counts } = await corpusWorker.call('overview', undefined, { signal });
  const [show, save] = [atMostEvery(REFRESH_MS, refresh), atMostEvery(SAVE_MS, saveResults)];
  let done = counts.sentence - pending;
  for await (const { indices, scores } of scoreInPool(
    model,
    pendingBatches(job),
    pending,
    signal,
  )) {
    await corpusWorker.call('putScores', { indices, scores }, { signal });
    job.onProgress?.({ done: (done += indices.length), total: counts.sentence });
    show();
    save();
  }
}

/** Scores what has no score yet: everything at first, and the rest after a cancel or a reload. */
export function scoreCorpus(): Promise<void> {
  return runJob((step) => scorePending(step('Scoring sentences')));
}

export function pinModel(model: Model): Promise<void> {
  return runJob(async (step) => {
    const job = step(`Scoring sentences with “${model.name}”`);
    await corpusWorker.call('pin', model);
    await refresh();
    await scorePending(job);
  });
}

export function groupByTopic(topics: number): Promise<void> {
  return runJob(async (step) => {
    const column = await corpusWorker.call('fitTopics', topics, step('Fitting topics'));
    const { settings } = useCorpus.getState().open ?? {};
    if (settings) changeSettings({ comparison: { ...settings.comparison, column, pair: null } });
  });
}

export function scoreAnswers(dialogue: DialogueSettings): Promise<void> {
  return runJob(async (step) => {
    const { signal } = step('Finding the pairs');
    const answers = await corpusWorker.call('answers', dialogue, { signal });
    const pinned = await corpusWorker.call('model', undefined, { signal });
    const adapted = dialogue.adapt
      ? await adapt(pinned, answers, step('Adapting to the answers'))
      : null;

    const { onProgress } = step('Scoring the answers');
    const batches = inBatches([...answers.keys()]).map((indices) => ({
      indices,
      sentences: indices.map((index) => answers[index]),
    }));
    const all = pendingScores(answers.length);
    let done = 0;
    for await (const { indices, scores } of scoreInPool(
      adapted ?? pinned,
      batches,
      answers.length,
      signal,
    )) {
      placeScores(all, indices, scores);
      onProgress?.({ done: (done += indices.length), total: answers.length });
    }
    await corpusWorker.call(
      'putAnswers',
      { ...all, utterance: dialogue.utterance, adapted },
      { signal },
    );
  });
}

async function adapt(model: Model, target: string[], job: Job): Promise<Model> {
  const worker = new SpecificityWorker('adapting');
  try {
    return await worker.call('adapt', { model, data: { target }, settings: ADAPTATION }, job);
  } finally {
    worker.close();
  }
}
