import { bagCount, packBags, wordsOf, type Bags } from './bags';
import { sortTopics, wordProbabilities, type Chain } from './chain';
import { inferMixture, topTopic } from './inference';

/** Documents in two parts: the words that a model may see, and those it is asked to predict. */
export interface Split {
  seen: Bags;
  heldOut: Bags;
}

const ONE_TOKEN_IN = 10;
const TESTED_DOCUMENTS = 1000;

/** Holds out every tenth token of up to a thousand evenly spaced documents. */
export function holdOut(documents: Bags): Split {
  const stride = Math.ceil(bagCount(documents) / TESTED_DOCUMENTS);
  const parts = { seen: [] as ArrayLike<number>[], heldOut: [] as ArrayLike<number>[] };
  let passed = 0;
  for (let index = 0; index < bagCount(documents); index++) {
    const words = wordsOf(documents, index);
    const tested = index % stride === 0;
    const isHeld = (place: number): boolean => (passed + place) % ONE_TOKEN_IN === 1;
    parts.seen.push(tested ? words.filter((_, place) => !isHeld(place)) : words);
    parts.heldOut.push(tested ? words.filter((_, place) => isHeld(place)) : []);
    if (tested) passed += words.length;
  }
  return { seen: packBags(parts.seen), heldOut: packBags(parts.heldOut) };
}

/**
 * exp(−mean log P(held-out token)): among how many words the chain hesitates. Lower is better.
 * `visit` gets each of those tokens, with P(k | seen words of its document) · P(word | k).
 */
export function perplexity(
  chain: Chain,
  { seen, heldOut }: Split,
  visit?: (word: number, joint: Float32Array) => void,
): number {
  const table = wordProbabilities(chain);
  const joint = new Float32Array(chain.topics);
  let logProbability = 0;
  for (let index = 0; index < bagCount(heldOut); index++) {
    const words = wordsOf(heldOut, index);
    if (words.length === 0) continue;
    const mixture = inferMixture(chain, wordsOf(seen, index));
    for (const word of words) {
      let probability = 0;
      for (let topic = 0; topic < chain.topics; topic++) {
        joint[topic] = mixture[topic] * table[word * chain.topics + topic];
        probability += joint[topic];
      }
      logProbability += Math.log(probability);
      visit?.(word, joint);
    }
  }
  return Math.exp(-logProbability / heldOut.words.length);
}

/** The same with no topics, from word frequencies alone: the baseline for `perplexity`. */
function unigramPerplexity(chain: Chain, split: Split): number {
  const counts = new Float32Array(chain.counts.length / chain.topics);
  chain.counts.forEach((count, cell) => (counts[Math.floor(cell / chain.topics)] += count));
  return perplexity({ method: 'lda', topics: 1, counts, alpha: 1, beta: 1 }, split);
}

export interface TestedChain {
  /** With the held-out tokens counted too, and its topics numbered from the largest down. */
  chain: Chain;
  perplexity: number;
  unigramPerplexity: number;
}

/** Once they have served as a test, the held-out tokens join their likeliest topics. */
export function testChain(chain: Chain, split: Split): TestedChain {
  const counts = chain.counts.slice();
  return {
    perplexity: perplexity(
      chain,
      split,
      (word, joint) => counts[word * chain.topics + topTopic(joint)]++,
    ),
    unigramPerplexity: unigramPerplexity(chain, split),
    chain: sortTopics({ ...chain, counts }),
  };
}
