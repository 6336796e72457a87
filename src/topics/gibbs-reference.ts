import type { Random } from '../stats/random';
import { bagCount } from './bags';
import type { GibbsState } from './gibbs-state';

/**
 * One sweep of collapsed Gibbs sampling, as in Griffiths and Steyvers (2004). The tests hold it
 * and the kernel to the same posterior.
 *
 *   P(topic k) ∝ (n_wk + β) · (n_dk + α) / (n_k + Vβ),  counted without the token itself
 */
export function referenceSweep(state: GibbsState, random: Random): void {
  const { topics, width, assignments, wordCounts, documentCounts, topicCounts, alpha } = state;
  const { words, starts } = state.documents;
  const cumulative = new Float64Array(topics);

  for (let index = 0; index < bagCount(state.documents); index++) {
    for (let token = starts[index]; token < starts[index + 1]; token++) {
      const ofWord = words[token] * width;
      const inDocument = index * width;
      const count = (change: number): void => {
        wordCounts[ofWord + assignments[token]] += change;
        documentCounts[inDocument + assignments[token]] += change;
        topicCounts[assignments[token]] += change;
      };

      count(-1);
      let total = 0;
      for (let topic = 0; topic < topics; topic++) {
        total +=
          ((wordCounts[ofWord + topic] + state.beta) *
            (documentCounts[inDocument + topic] + alpha)) /
          (topicCounts[topic] + state.vocabularySize * state.beta);
        cumulative[topic] = total;
      }
      const draw = random.uniform() * total;
      assignments[token] = cumulative.findIndex((sum) => draw < sum);
      count(+1);
    }
  }
}
