import { packScores } from '../src/analysis/corpus';
import type { Job } from '../src/jobs/job';
import { browserAssets } from '../src/platform/browser';
import { announce, exposeTasks } from '../src/platform/expose';
import { startEngine, type BackendChoice, type Engine } from '../src/specificity/engine';
import type { Model } from '../src/specificity/model';
import { compareModels } from '../src/specificity/model-comparison';
import type { Rated } from '../src/specificity/ratings';
import type { TrainingSettings } from '../src/specificity/settings';
import type { AdaptationData } from '../src/specificity/training/adapt';
import type { TrainingJob } from '../src/specificity/training/progress';
import type { TrainingData } from '../src/specificity/training/train';

interface Training<Data> {
  data: Data;
  settings: TrainingSettings;
}

let engine: Engine;

const tasks = {
  /** Comes before any other task. Progress counts the bytes of the word vectors. */
  async start(backend: BackendChoice, { onProgress }: Job) {
    engine = await startEngine(browserAssets, { backend, onProgress, onBackendChange: announce });
    announce(engine.backend);
  },

  score: ({ model, sentences }: { model: Model; sentences: string[] }, job: Job) =>
    engine.score(model, sentences, job),

  scoreBatch: async ({ model, sentences }: { model: Model; sentences: string[] }, job: Job) =>
    packScores(await engine.score(model, sentences, { signal: job.signal })),

  explain: ({ model, sentence }: { model: Model; sentence: string }) =>
    engine.explain(model, sentence),

  train: ({ data, settings }: Training<TrainingData>, job: TrainingJob) =>
    engine.train(data, settings, job),

  adapt: (input: Training<AdaptationData> & { model: Model }, job: TrainingJob) =>
    engine.adapt(input.model, input.data, input.settings, job),

  async evaluate({ models, rated }: { models: Model[]; rated: Rated[] }, { signal }: Job) {
    const texts = rated.map(({ text }) => text);
    const results = [];
    for (const model of models) {
      results.push(await engine.score(model, texts, { signal, anyLanguage: true }));
    }
    return compareModels(results, rated);
  },
};

export type SpecificityTasks = typeof tasks;
exposeTasks(tasks);
