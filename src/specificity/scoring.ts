import { checkpoints, type Job } from '../jobs/job';
import { countWords } from '../text/tokens';
import { readExample, type Example } from './examples';
import type { Model } from './model';
import type { ScoreOptions, SentenceScore } from './score';
import type { Scorer } from './scorer';

/** Text and kernels push each other out of the caches, so each gets a long turn: 0.15 s together. */
const BATCH_TOKENS = 80_000;
const BATCH_SENTENCES = 4096;

/** From raw sentences to their scores, in order. */
export async function scoreSentences(
  scorer: Scorer,
  model: Model,
  sentences: readonly string[],
  options: Job & ScoreOptions = {},
): Promise<SentenceScore[]> {
  const checkpoint = checkpoints(options.signal);
  const results: SentenceScore[] = [];
  while (results.length < sentences.length) {
    await checkpoint();
    const examples: Example[] = [];
    const waiting: SentenceScore[] = [];
    const end = Math.min(sentences.length, results.length + BATCH_SENTENCES);
    for (let tokens = 0; tokens < BATCH_TOKENS && results.length < end;) {
      const sentence = sentences[results.length];
      const example = readExample(scorer.embedding.lexicon, sentence, options);
      const result: SentenceScore = { specificity: null, words: countWords(sentence), note: '' };
      results.push(result);
      if (typeof example === 'string') {
        result.note = example;
      } else {
        examples.push(example);
        waiting.push(result);
        tokens += example.rows.length;
      }
    }
    const scores = await scorer.score(model, examples);
    waiting.forEach((result, index) => (result.specificity = Math.min(1, scores[index])));
    options.onProgress?.({ done: results.length, total: sentences.length });
  }
  return results;
}
