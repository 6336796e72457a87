import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import { Backends, type BackendChoice, type BackendStatus } from '../kernels/backends';
import type { Device } from '../kernels/device';
import { loadLexicon, type Lexicon } from '../text/lexicon';
import { Embedding } from './batches';
import type { Model } from './model';
import { explain } from './reasons';
import type { Explanation, ScoreOptions, SentenceScore } from './score';
import { Scorer } from './scorer';
import { scoreSentences } from './scoring';
import { ADAPTATION, SUPERVISED, type TrainingSettings } from './settings';
import type { AdaptationData } from './training/adapt';
import type { TrainingJob } from './training/progress';
import type { TrainingData } from './training/train';

export type { BackendChoice, BackendStatus };

/** Progress counts the bytes of the word vectors. */
export interface EngineOptions extends Job {
  backend?: BackendChoice;
  onBackendChange?: (status: BackendStatus) => void;
}

export async function startEngine(assets: Assets, options: EngineOptions = {}): Promise<Engine> {
  const [lexicon, backends] = await Promise.all([
    loadLexicon(assets, options),
    Backends.start(assets, options.backend ?? 'auto', options.onBackendChange),
  ]);
  return new Engine(lexicon, backends);
}

const CHARACTERS_PER_TOKEN = 5;

/** Scores, explains and trains, for the app, the command line and the tests alike. */
export class Engine {
  private readonly scorers = new Map<Device, Scorer>();

  constructor(
    readonly lexicon: Lexicon,
    private readonly backends: Backends,
  ) {}

  get backend(): BackendStatus {
    return this.backends.status;
  }

  score(
    model: Model,
    sentences: readonly string[],
    options?: Job & ScoreOptions,
  ): Promise<SentenceScore[]> {
    const characters = sentences.reduce((total, sentence) => total + sentence.length, 0);
    return this.run(characters / CHARACTERS_PER_TOKEN, (scorer) =>
      scoreSentences(scorer, model, sentences, options),
    );
  }

  explain(model: Model, sentence: string): Promise<Explanation> {
    const tokens = sentence.length / CHARACTERS_PER_TOKEN;
    return this.run(tokens ** 2, (scorer) => explain(scorer, model, sentence));
  }

  // The trainer is loaded on demand, because its gradients would double the size of a worker.

  async train(
    data: TrainingData,
    settings: TrainingSettings = SUPERVISED,
    job: TrainingJob = {},
  ): Promise<Model> {
    const { train } = await import('./training/train');
    return this.run(Infinity, (scorer) => train(scorer, data, settings, job));
  }

  async adapt(
    model: Model,
    data: AdaptationData,
    settings: TrainingSettings = ADAPTATION,
    job: TrainingJob = {},
  ): Promise<Model> {
    const { adapt } = await import('./training/adapt');
    return this.run(Infinity, (scorer) => adapt(scorer, model, data, settings, job));
  }

  /** Frees the tensors. The engine makes them again if it is used afterwards. */
  dispose(): void {
    for (const scorer of this.scorers.values()) scorer.dispose();
    this.scorers.clear();
  }

  private run<Result>(tokens: number, job: (scorer: Scorer) => Promise<Result>): Promise<Result> {
    return this.backends.run(tokens, (device) => {
      const scorer = this.scorers.get(device) ?? new Scorer(new Embedding(this.lexicon, device));
      this.scorers.set(device, scorer);
      return job(scorer);
    });
  }
}
