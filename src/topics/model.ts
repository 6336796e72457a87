import { packBags } from './bags';
import { topicTotals, type Chain } from './chain';
import { inferMixture, topTopic } from './inference';
import { holdOut, perplexity } from './perplexity';
import type { TopicSettings } from './settings';
import { knownWords } from './vocabulary';

export interface FitSummary {
  documents: number;
  /** The tokens left after the stop list and the cut-offs. */
  tokens: number;
  /** On tokens held out of the fit: the mean over the chains. */
  perplexity: number;
  /** Of word frequencies alone, on the same tokens. */
  unigramPerplexity: number;
}

/** A fitted topic model, as plain data that can be sent to a worker. */
export interface TopicModel {
  /** Made from the settings and the counts. Names and credit are not part of it. */
  id: string;
  settings: TopicSettings;
  summary: FitSummary;
  vocabulary: string[];
  /** Lowest perplexity first. The first is the one whose topics are shown and named. */
  chains: Chain[];
  /** What the user calls each topic, or an empty string. */
  names: string[];
  /** Where the corpus came from, if that must be passed on. */
  credit: string;
}

export interface Topic {
  /** The user's name for it, or its three top words. */
  name: string;
  /** Of the corpus's tokens. */
  share: number;
  words: string[];
  /** P(word | topic), for each of `words`. */
  probabilities: number[];
}

/** Each topic with its most probable words. Topics are numbered from the largest down. */
export function describeTopics(model: TopicModel, wordCount = 10): Topic[] {
  const [chain] = model.chains;
  const totals = topicTotals(chain);
  const tokens = totals.reduce((sum, total) => sum + total);
  return Array.from(totals, (total, topic) => {
    const ranked = model.vocabulary
      .map((word, number) => ({ word, count: chain.counts[number * chain.topics + topic] }))
      .filter(({ count }) => count > 0)
      .sort((first, second) => second.count - first.count);
    const words = ranked.map(({ word }) => word);
    return {
      name: model.names[topic] || words.slice(0, 3).join(', ') || 'empty topic',
      share: total / tokens,
      words: words.slice(0, wordCount),
      probabilities: ranked.slice(0, wordCount).map(({ count }) => count / total),
    };
  });
}

export const NO_TOPIC_NOTE = 'no words left after stop words and rare words are removed';

/** The share of each topic in a text, or null if the model knows none of its words. */
export function topicMixture(model: TopicModel, text: string): Float32Array | null {
  const words = knownWords(model.vocabulary, text);
  return words.length > 0 ? inferMixture(model.chains[0], words) : null;
}

export function dominantTopic(model: TopicModel, text: string): number | null {
  const mixture = topicMixture(model, text);
  return mixture && topTopic(mixture);
}

/** Perplexity on documents that the model has not seen, by completing each from most of its words. */
export function heldOutPerplexity(model: TopicModel, texts: readonly string[]): number {
  const documents = packBags(texts.map((text) => knownWords(model.vocabulary, text)));
  return perplexity(model.chains[0], holdOut(documents));
}
