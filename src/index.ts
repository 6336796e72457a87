/** The public API, for Node and for bundlers. docs/api.md describes it. */
import { InputError } from './errors';
import type { Job } from './jobs/job';
import { comparePair as compare, type Comparison, type Pair } from './paraphrase/comparison';
import type { Rule } from './paraphrase/verdict';
import { packageAssets } from './platform/package-assets';
import {
  BUNDLED_MODELS,
  type BundledModelName,
  isBundledModel,
  loadBundledModel,
} from './specificity/bundled';
import type { Engine } from './specificity/engine';
import type { Model } from './specificity/model';
import { decodeModel } from './specificity/model-file';
import type { Rated } from './specificity/ratings';
import type { Explanation, SentenceScore } from './specificity/score';
import { ADAPTATION, type TrainingSettings } from './specificity/settings';
import { type ScoredSentence, scoreTexts } from './specificity/texts';
import type { TrainingJob } from './specificity/training/progress';
import { sentencesOf } from './text/sentences';
import { loadBundledTopicModel } from './topics/bundled';
import { fitTopics as fit, type FitProgress } from './topics/fit';
import type { TopicModel } from './topics/model';
import { decodeTopicModel } from './topics/model-file';
import { type Method, METHODS, type TopicSettings } from './topics/settings';
import { topicTasks } from './topics/tasks';
import type { WindowSize } from './topics/windows';

export { encodeModel } from './specificity/model-file';
export { type Span, splitSentences } from './text/sentences';
export { describeTopics, type Topic, topicMixture } from './topics/model';
export { encodeTopicModel } from './topics/model-file';
export { InputError };
export type {
  Comparison,
  Explanation,
  Job,
  Model,
  Pair,
  Rated,
  ScoredSentence,
  SentenceScore,
  TopicModel,
  TopicSettings,
  TrainingSettings,
};

export interface Configuration {
  /** `auto` takes WebGPU where there is a real GPU, and WebAssembly elsewhere. */
  backend?: 'auto' | 'webgpu' | 'wasm';
  /** Where a copy of the package's dist/app lies, if your bundler does not copy the models. */
  assets?: string | URL;
}

export interface AdaptOptions extends TrainingJob {
  /** Sentences that you rated from 0 (general) to 1 (specific). They join the training. */
  ratings?: Rated[];
  settings?: Partial<TrainingSettings>;
}

export interface CompareOptions {
  /** By default the bundled LDA model of service and travel talk. */
  topicModel?: TopicModel;
  /** Decides which side is the more specific. By default `general`. */
  model?: Model;
  window?: WindowSize;
  rule?: Rule;
}

let assets = packageAssets();
let backend: Configuration['backend'];

/** Runs `load` on first use, and again only if it failed. */
function lazily<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

const engine = lazily<Engine>(async () =>
  (await import('./specificity/engine')).startEngine(assets, { backend }),
);
const generalModel = lazily(loadModel);
const servicesModel = lazily(loadTopicModel);

/** Optional. It must come before the first call that scores or adapts. */
export function configure(configuration: Configuration): void {
  assets = packageAssets(configuration.assets);
  backend = configuration.backend;
}

/** A bundled model by name, or the bytes of a model file. */
export async function loadModel(source: BundledModelName | Uint8Array = 'general'): Promise<Model> {
  if (typeof source !== 'string') return decodeModel(new Uint8Array(source), 'The model');
  if (isBundledModel(source)) return loadBundledModel(assets, source);
  throw notBundled(source, BUNDLED_MODELS);
}

/** Splits a text into sentences and scores each. Code blocks are left out. */
export async function scoreText(model: Model, text: string, job?: Job): Promise<ScoredSentence[]> {
  const [sentences] = await scoreTexts(await engine(), model, [text], job);
  return sentences;
}

/** Scores each string whole. Thousands at a time are much faster than one by one. */
export async function scoreSentences(
  model: Model,
  sentences: readonly string[],
  job?: Job,
): Promise<SentenceScore[]> {
  return (await engine()).score(model, sentences, job);
}

/** Which words raise or lower a sentence's score, and which of its features stand out. */
export async function explain(model: Model, sentence: string): Promise<Explanation> {
  return (await engine()).explain(model, sentence);
}

/** A new model, adapted to these unlabelled texts. The given one is unchanged. */
export async function adapt(
  model: Model,
  texts: readonly string[],
  options: AdaptOptions = {},
): Promise<Model> {
  const { ratings, settings, ...job } = options;
  const target = texts.flatMap((text) => sentencesOf(text));
  return (await engine()).adapt(model, { target, ratings }, { ...ADAPTATION, ...settings }, job);
}

/** A bundled topic model by its method, or the bytes of a topic model file. */
export async function loadTopicModel(source: Method | Uint8Array = 'lda'): Promise<TopicModel> {
  if (typeof source !== 'string') {
    return decodeTopicModel(new Uint8Array(source), 'The topic model');
  }
  if (METHODS.includes(source)) return loadBundledTopicModel(assets, source);
  throw notBundled(source, METHODS);
}

/** Fits LDA or pLSI. The same documents and settings give the same model. */
export function fitTopics(
  documents: readonly string[],
  settings?: Partial<TopicSettings>,
  job?: Job<FitProgress>,
): Promise<TopicModel> {
  return fit(topicTasks(assets), documents, settings, job);
}

/** Whether two sentences are used in similar contexts, how they differ, and which says more. */
export async function comparePair(pair: Pair, options: CompareOptions = {}): Promise<Comparison> {
  const { topicModel = await servicesModel(), model = await generalModel() } = options;
  return compare(topicModel, (sentences) => scoreSentences(model, sentences), pair, options);
}

function notBundled(name: string, bundled: readonly string[]): InputError {
  return new InputError(
    `"${name}" is not one of ${bundled.join(', ')}. To load a file, pass its bytes.`,
  );
}
