import { bagCount, packBags, wordsOf, type Bags } from './bags';
import { wordProbabilities, type Chain } from './chain';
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

/** Visits each held-out token with P(k | seen words of its document) · P(word | k). */
function predict(
  chain: Chain,
  { seen, heldOut }: Split,
  visit: (word: number, joint: Float32Array, probability: number) => void,
): void {
  const table = wordProbabilities(chain);
  for (let index = 0; index < bagCount(heldOut); index++) {
    const words = wordsOf(heldOut, index);
    if (words.length === 0) continue;
    const mixture = inferMixture(chain, wordsOf(seen, index));
    for (const word of words) {
      const joint = mixture.map((share, topic) => share * table[word * chain.topics + topic]);
      const probability = joint.reduce((sum, value) => sum + value);
      visit(word, joint, probability);
    }
  }
}

/** exp(−mean log P(held-out token)): among how many words the chain hesitates. Lower is better. */
export function perplexity(chain: Chain, split: Split): number {
  let logProbability = 0;
  predict(chain, split, (_word, _joint, probability) => (logProbability += Math.log(probability)));
  return Math.exp(-logProbability / split.heldOut.words.length);
}

/** The same with no topics, from word frequencies alone: the baseline for `perplexity`. */
export function unigramPerplexity(chain: Chain, split: Split): number {
  const counts = new Float32Array(chain.counts.length / chain.topics);
  chain.counts.forEach((count, cell) => (counts[Math.floor(cell / chain.topics)] += count));
  return perplexity({ method: 'lda', topics: 1, counts, alpha: 1, beta: 1 }, split);
}

/** Once they have served as a test, counts the held-out tokens too, each under its likeliest topic. */
export function foldIn(chain: Chain, split: Split): Chain {
  const counts = chain.counts.slice();
  predict(chain, split, (word, joint) => counts[word * chain.topics + topTopic(joint)]++);
  return { ...chain, counts };
}
