import { perChain, TEMPER, wordProbabilities, type Chain } from './chain';

const ITERATIONS = 10;

const wordWeights = perChain((chain) =>
  chain.method === 'plsi'
    ? wordProbabilities(chain).map((probability) => probability ** TEMPER)
    : wordProbabilities(chain),
);

/** Used again and again: in Chromium, workers that make many typed arrays slow each other down. */
const workspace = perChain(({ topics }) => ({
  weights: new Float64Array(topics),
  shares: new Float64Array(topics),
}));

/**
 * The topic mixture of unseen text, with the topics held fixed. Each word is shared among the
 * topics in proportion to
 *
 *   LDA:  (n_k + α) · P(w | k)        pLSI:  (n_k · P(w | k))^T
 *
 * where n_k is what topic k got in the round before. Nothing is drawn at random, so a text always
 * gets the same mixture. No words give an even one.
 */
export function inferMixture(
  chain: Chain,
  words: ArrayLike<number>,
  mixture: Float32Array = new Float32Array(chain.topics),
): Float32Array {
  const { topics, alpha, method } = chain;
  if (words.length === 0) return mixture.fill(1 / topics);
  const table = wordWeights(chain);
  const { weights, shares } = workspace(chain);
  weights.fill(1);
  shares.fill(0);

  for (let round = 0; round < ITERATIONS; round++) {
    if (round > 0) {
      for (let topic = 0; topic < topics; topic++) {
        const count = shares[topic] * weights[topic];
        weights[topic] = method === 'lda' ? count + alpha : Math.exp(TEMPER * Math.log(count));
        shares[topic] = 0;
      }
    }
    for (let token = 0; token < words.length; token++) {
      const row = words[token] * topics;
      let total = 0;
      for (let topic = 0; topic < topics; topic++) total += weights[topic] * table[row + topic];
      const scale = 1 / total;
      for (let topic = 0; topic < topics; topic++) shares[topic] += table[row + topic] * scale;
    }
  }
  for (let topic = 0; topic < topics; topic++) {
    mixture[topic] = (shares[topic] * weights[topic] + alpha) / (words.length + topics * alpha);
  }
  return mixture;
}

/** The first of the largest. */
export function topTopic(mixture: ArrayLike<number>): number {
  let top = 0;
  for (let topic = 1; topic < mixture.length; topic++)
    if (mixture[topic] > mixture[top]) top = topic;
  return top;
}

/** The topic most likely to have produced a word, in a text of the given mixture. */
export function topicOfWord(chain: Chain, mixture: ArrayLike<number>, word: number): number {
  const row = wordProbabilities(chain).subarray(word * chain.topics, (word + 1) * chain.topics);
  return topTopic(row.map((probability, topic) => probability * mixture[topic]));
}
