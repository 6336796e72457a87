import type { Random } from '../stats/random';
import { bagCount, type Bags } from './bags';

/**
 * Where a Gibbs chain stands: a topic for every token, and the counts that follow from them. It
 * all lies in one WebAssembly memory, for the kernel to work on in place. Tables have a row per
 * word or document, `width` long: the topics, then padding up to a multiple of four.
 */
export interface GibbsState {
  memory: WebAssembly.Memory;
  topics: number;
  width: number;
  vocabularySize: number;
  documents: Bags;
  assignments: Int32Array;
  wordCounts: Float32Array;
  documentCounts: Float32Array;
  topicCounts: Float32Array;
  alpha: number;
  beta: number;
  scratch: Float32Array;
}

const PAGE_BYTES = 65_536;
const STARTING_ALPHA = 0.1;
const STARTING_BETA = 0.01;

/** Gives every token a random topic. */
export function startGibbs(
  documents: Bags,
  vocabularySize: number,
  topics: number,
  random: Random,
): GibbsState {
  const width = Math.ceil(topics / 4) * 4;
  const tokens = documents.words.length;
  const count = bagCount(documents);
  const cells = (vocabularySize + count + 3) * width + 4 + 2 * tokens + count + 1;
  const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * cells) / PAGE_BYTES) });
  let used = 0;
  const reserve = (length: number): number => 4 * ((used += length) - length);
  const floats = (length: number): Float32Array =>
    new Float32Array(memory.buffer, reserve(length), length);
  const integers = (length: number): Int32Array =>
    new Int32Array(memory.buffer, reserve(length), length);

  const state: GibbsState = {
    memory,
    topics,
    width,
    vocabularySize,
    wordCounts: floats(vocabularySize * width),
    documentCounts: floats(count * width),
    // The padding holds infinity, which gives the topics that are not there no weight.
    topicCounts: floats(width).fill(Infinity, topics),
    alpha: STARTING_ALPHA,
    beta: STARTING_BETA,
    scratch: floats(2 * width + 4),
    assignments: integers(tokens),
    documents: { words: integers(tokens), starts: integers(count + 1) },
  };
  const { words, starts } = documents;
  state.documents.words.set(words);
  state.documents.starts.set(starts);
  for (let index = 0; index < count; index++) {
    for (let token = starts[index]; token < starts[index + 1]; token++) {
      const topic = random.below(topics);
      state.assignments[token] = topic;
      state.wordCounts[words[token] * width + topic]++;
      state.documentCounts[index * width + topic]++;
      state.topicCounts[topic]++;
    }
  }
  return state;
}
