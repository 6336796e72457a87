import { sum } from '../../stats/moments';
import type { Sentence } from './sentences';

/** A foreign sentence shorter than this can pass for English when it is judged alone. */
const WORDS_TO_BE_SURE = 6;

export function isForeign({ score }: Sentence): boolean {
  return score?.note === 'not English';
}

export function isMostlyForeign(sentences: Sentence[]): boolean {
  const size = (some: Sentence[]): number => sum(some.map(({ text }) => text.length));
  return 2 * size(sentences.filter(isForeign)) > size(sentences.filter(({ score }) => score));
}

/** In a text that is mostly in another language, short sentences lose the benefit of the doubt. */
export function withholdDoubtfulScores(sentences: Sentence[]): Sentence[] {
  if (!isMostlyForeign(sentences)) return sentences;
  return sentences.map((sentence) =>
    sentence.score?.note === '' && sentence.score.words < WORDS_TO_BE_SURE
      ? { ...sentence, score: { ...sentence.score, specificity: null, note: 'not English' } }
      : sentence,
  );
}
