import { checkpoints, type Job } from '../jobs/job';
import { inferMixture, topTopic } from '../topics/inference';
import type { TopicModel } from '../topics/model';
import { knownWords } from '../topics/vocabulary';
import type { Corpus } from './corpus';

const PASSAGE_ROWS = 3;
const PASSAGES_SEARCHED = 6000;
const PASSAGES_PER_TOPIC = 3;
/** A passage's share of a topic is discounted as if it also had this many other words. */
const DOUBT = 5;

/** For each topic, the few runs of rows that are most clearly about it, from different documents. */
export async function typicalPassages(
  { vocabulary, chains: [chain] }: TopicModel,
  { documents, text }: Corpus,
  job: Job = {},
): Promise<string[][]> {
  const checkpoint = checkpoints(job.signal);
  const stride = Math.ceil(text.length / PASSAGE_ROWS / PASSAGES_SEARCHED);
  const found = Array.from(
    { length: chain.topics },
    () => new Map<number, { passage: string; clarity: number }>(),
  );
  let passed = 0;
  for (const [index, rows] of documents.entries()) {
    for (let first = 0; first < rows.length; first += PASSAGE_ROWS) {
      if (passed++ % stride !== 0) continue;
      await checkpoint();
      const lines = rows.slice(first, first + PASSAGE_ROWS).map((row) => text[row]);
      const passage = lines.join('\n');
      const words = knownWords(vocabulary, passage);
      const mixture = inferMixture(chain, words);
      const topic = topTopic(mixture);
      const clarity = (mixture[topic] * words.length) / (words.length + DOUBT);
      if (clarity > (found[topic].get(index)?.clarity ?? 0)) {
        found[topic].set(index, { passage, clarity });
      }
    }
  }
  return found.map((byDocument) => {
    const ranked = [...byDocument.values()].sort((one, other) => other.clarity - one.clarity);
    return [...new Set(ranked.map(({ passage }) => passage))].slice(0, PASSAGES_PER_TOPIC);
  });
}
