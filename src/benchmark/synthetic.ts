import { Random } from '../stats/random';
import type { Lexicon } from '../text/lexicon';
import { SCORED_SENTENCES } from './score';

export interface BenchmarkData {
  /** Distinct, and at least `SCORED_SENTENCES` of them. */
  sentences: string[];
  /** For the topic models. */
  documents: string[];
}

const DOCUMENTS = 3000;
const SENTENCES_A_DOCUMENT = 8;
const TOPICS = 20;
const WORDS_A_TOPIC = 250;
const COMMON_WORDS = 200;

/** Seeded nonsense with the word frequencies and sentence lengths of prose. */
export function syntheticData(lexicon: Lexicon): BenchmarkData {
  const random = new Random(1);
  const words = lexicon.table.words.filter((word) => /^[a-z]+$/.test(word));
  // By Zipf's law, the logarithm of a word's rank is uniform.
  const rankBelow = (bound: number): number => Math.floor(bound ** random.uniform()) - 1;

  function sentence(drawWord: () => string): string {
    const length =
      4 +
      random.below(8) +
      Math.floor(-6 * Math.log((1 - random.uniform()) * (1 - random.uniform())));
    const text = Array.from({ length }, drawWord).join(' ');
    return `${text[0].toUpperCase()}${text.slice(1)}.`;
  }

  function onOneTopic(): string {
    const first = COMMON_WORDS + random.below(TOPICS) * WORDS_A_TOPIC;
    const drawWord = (): string =>
      words[random.uniform() < 0.7 ? rankBelow(COMMON_WORDS) : first + rankBelow(WORDS_A_TOPIC)];
    return Array.from({ length: SENTENCES_A_DOCUMENT }, () => sentence(drawWord)).join(' ');
  }

  const sentences = new Set<string>();
  while (sentences.size < SCORED_SENTENCES)
    sentences.add(sentence(() => words[rankBelow(words.length)]));
  return { sentences: [...sentences], documents: Array.from({ length: DOCUMENTS }, onOneTopic) };
}
