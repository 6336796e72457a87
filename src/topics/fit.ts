import { InputError } from '../errors';
import type { Job, Progress } from '../jobs/job';
import { mean, sum } from '../stats/moments';
import { Random } from '../stats/random';
import { bagCount, type Bags } from './bags';
import type { TopicModel } from './model';
import { topicModelId } from './model-file';
import { holdOut, type Split, type TestedChain } from './perplexity';
import { LARGEST_TABLE, topicSettings, type TopicSettings } from './settings';
import { shareOut, type TopicPool } from './tasks';
import type { Terms } from './terms';
import { encodeDocuments } from './vocabulary';

/** `done` and `total` count the sweeps of all chains; the rest is about the one that reported. */
export interface FitProgress extends Progress {
  chain: number;
  sweep: number;
  logLikelihood: number;
}

/** Fits a topic model to documents. The same documents and settings give the same model. */
export async function fitTopics(
  pool: TopicPool,
  texts: readonly string[],
  chosen: Partial<TopicSettings> = {},
  job: Job<FitProgress> = {},
): Promise<TopicModel> {
  const settings = topicSettings(chosen);
  const parts = await readInParts(pool, texts, job.signal);
  const { vocabulary, documents } = await encodeDocuments(parts, settings, job.signal);
  checkSize(documents, vocabulary.length, settings);
  const fitted = await fitChains(pool, holdOut(documents), vocabulary.length, settings, job);
  const tested = fitted.toSorted((first, second) => first.perplexity - second.perplexity);
  const summary = {
    documents: bagCount(documents),
    tokens: documents.words.length,
    perplexity: mean(tested.map((test) => test.perplexity)),
    unigramPerplexity: fitted[0].unigramPerplexity,
  };
  const model = { settings, summary, vocabulary, chains: tested.map(({ chain }) => chain) };
  const names = new Array<string>(settings.topics).fill('');
  return { ...model, id: topicModelId(model), names, credit: '' };
}

/** One part for each thread. */
function readInParts(
  pool: TopicPool,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<Terms[]> {
  const threads = [pool].flat();
  const size = Math.ceil(texts.length / threads.length);
  const parts = threads.map((_, index) => texts.slice(index * size, (index + 1) * size));
  return shareOut(pool, parts, signal, (tasks, part) => tasks.readTerms(part, { signal }));
}

function checkSize(documents: Bags, vocabularySize: number, settings: TopicSettings): void {
  const { topics, chains } = settings;
  const count = bagCount(documents);
  if (topics > count) {
    const found = count === 1 ? 'only 1 document has' : `only ${count} documents have`;
    const fewer = count > 1 ? `Ask for ${count} topics or fewer, or cut` : 'Cut';
    throw new InputError(
      `There are more topics than documents: ${topics} topics were asked for, and ${found} ` +
        `words to learn from. ${fewer} the text into more documents.`,
    );
  }
  if (Math.max(vocabularySize * chains, count) * topics > LARGEST_TABLE) {
    throw new InputError(
      `${topics} topics in ${chains} chains, over ${count} documents and ${vocabularySize} ` +
        'words, need too much memory. Ask for fewer topics or chains, or raise the minimum count.',
    );
  }
}

function fitChains(
  pool: TopicPool,
  { seen: documents, heldOut }: Split,
  vocabularySize: number,
  { method, topics, sweeps, chains, seed }: TopicSettings,
  { signal, onProgress }: Job<FitProgress>,
): Promise<TestedChain[]> {
  const random = new Random(seed);
  const starts = Array.from({ length: chains }, (_, chain) => ({ chain, seed: random.uint32() }));
  const swept = starts.map(() => 0);
  return shareOut(pool, starts, signal, (tasks, { chain, seed }) =>
    tasks.fitChain(
      { method, documents, heldOut, vocabularySize, topics, sweeps, seed },
      {
        signal,
        onProgress: ({ done: sweep, logLikelihood }) => {
          swept[chain] = sweep;
          onProgress?.({ done: sum(swept), total: chains * sweeps, chain, sweep, logLikelihood });
        },
      },
    ),
  );
}
