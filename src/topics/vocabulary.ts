import { InputError } from '../errors';
import { checkpoints } from '../jobs/job';
import { sum } from '../stats/moments';
import { bagCount, packBags, wordsOf, type Bags } from './bags';
import type { VocabularySettings } from './settings';
import { ENGLISH_STOP_WORDS } from './stop-words';
import { termOf, type Terms } from './terms';
import { findForms } from './words';

export interface EncodedDocuments {
  /** Most frequent first. A word's place here is its number. */
  vocabulary: string[];
  /** Those that have a word left. */
  documents: Bags;
}

interface Tally {
  term: string;
  count: number;
  documents: number;
  lastDocument: number;
  number: number;
}

/** Below this many words, a word used once is still a good part of what there is to learn. */
const SMALL_CORPUS = 2000;
/** A stop list that catches this share of the tokens is taken to be in their language. */
const FITTING_LIST = 0.25;
const LARGEST_VOCABULARY = 50_000;
/** A word is spread evenly when it is in this share of the documents that chance would give it. */
const EVEN_SPREAD = 0.7;

// Numbers, negated auxiliaries, lone letters of an alphabet, and Japanese particles and endings.
const NO_TOPIC =
  /^(?:[\p{N}.,:]+(?:st|nd|rd|th|am|pm)?|.*n't|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]|\p{sc=Hira}{1,2})$/u;

/**
 * Chooses the words that topics are made of, and writes each document in their numbers. It makes no
 * difference into how many parts the corpus was cut.
 */
export async function encodeDocuments(
  parts: readonly Terms[],
  settings: VocabularySettings,
  signal?: AbortSignal,
): Promise<EncodedDocuments> {
  const checkpoint = checkpoints(signal);
  const tallies = new Map<string, Tally>();
  const documents = parts.flatMap(({ terms, documents }) => {
    const entries = terms.map((term) => tallyOf(tallies, term));
    return Array.from({ length: bagCount(documents) }, (_, index) => ({
      entries,
      words: wordsOf(documents, index),
    }));
  });
  for (const [index, document] of documents.entries()) {
    await checkpoint();
    countIn(document, index);
  }
  const lengths = documents.map(({ words }) => words.length);
  const kept = chooseTerms([...tallies.values()], lengths, settings);
  kept.forEach((entry, number) => (entry.number = number));
  const numbered: number[][] = [];
  for (const document of documents) {
    await checkpoint();
    const numbers = keptIn(document);
    if (numbers.length > 0) numbered.push(numbers);
  }
  return { vocabulary: kept.map((entry) => entry.term), documents: packBags(numbered) };
}

/** Its words are places in `entries`. */
interface Document {
  entries: Tally[];
  words: Int32Array;
}

function countIn({ entries, words }: Document, index: number): void {
  for (const word of words) {
    const entry = entries[word];
    entry.count++;
    if (entry.lastDocument !== index) entry.documents++;
    entry.lastDocument = index;
  }
}

function keptIn({ entries, words }: Document): number[] {
  const numbers: number[] = [];
  for (const word of words) if (entries[word].number >= 0) numbers.push(entries[word].number);
  return numbers;
}

function tallyOf(tallies: Map<string, Tally>, term: string): Tally {
  const entry = tallies.get(term) ?? { term, count: 0, documents: 0, lastDocument: -1, number: -1 };
  tallies.set(term, entry);
  return entry;
}

function chooseTerms(terms: Tally[], lengths: number[], settings: VocabularySettings): Tally[] {
  if (terms.length === 0) {
    throw new InputError('There are no words in the text. Choose the column that holds it.');
  }
  const stopWords = new Set(settings.stopWords.map(termOf));
  const total = sum(lengths);
  const minimumCount = settings.minimumCount ?? (total < SMALL_CORPUS ? 1 : 2);
  const stopped = sum(terms.filter(({ term }) => stopWords.has(term)).map(({ count }) => count));
  const maximumShare = settings.maximumShare ?? (stopped >= FITTING_LIST * total ? 0.25 : 0.05);

  // A function word, in any language, is among the commonest and falls on documents as if by
  // chance. A topic's word may be as common, but it comes in bursts.
  const isFunctionWord = ({ count, documents }: Tally, rank: number): boolean => {
    if (rank >= Math.floor(Math.min(terms.length / 30, 200))) return false;
    if (documents <= maximumShare * lengths.length) return false;
    const byChance = sum(lengths.map((length) => 1 - (1 - count / total) ** length));
    return documents >= EVEN_SPREAD * byChance;
  };

  const candidates = terms
    .sort((first, second) => second.count - first.count)
    .map((entry, rank) => ({ entry, rank }))
    .filter(({ entry }) => !stopWords.has(entry.term) && !NO_TOPIC.test(entry.term));
  if (candidates.length === 0) {
    throw new InputError(
      'No words are left after the stop list (numbers and lone letters never count). ' +
        'Shorten the stop list, or choose another text column.',
    );
  }
  const kept = candidates
    .filter(({ entry, rank }) => entry.count >= minimumCount && !isFunctionWord(entry, rank))
    .map(({ entry }) => entry);
  if (kept.length === 0) {
    throw new InputError(
      'No words are left after the frequency cut-offs. Lower the minimum count ' +
        `(now ${minimumCount}) or raise the maximum share (now ${maximumShare}).`,
    );
  }
  return kept.slice(0, LARGEST_VOCABULARY);
}

const numberings = new WeakMap<readonly string[], Map<string, number>>();

/** A word's number in a vocabulary, or −1. */
export function numberOf(vocabulary: readonly string[], form: string): number {
  let numbers = numberings.get(vocabulary);
  if (!numbers) {
    numbers = new Map(vocabulary.map((term, number) => [term, number]));
    numberings.set(vocabulary, numbers);
  }
  return numbers.get(termOf(form)) ?? -1;
}

const NEVER_MISSED = new Set(ENGLISH_STOP_WORDS);

/** The numbers of the words of a text that a vocabulary knows, and how many it misses. */
export function sortWords(
  vocabulary: readonly string[],
  text: string,
): { known: number[]; unknown: number } {
  const known: number[] = [];
  let unknown = 0;
  for (const form of findForms(text)) {
    const number = numberOf(vocabulary, form);
    if (number >= 0) known.push(number);
    else if (!NEVER_MISSED.has(form)) unknown++;
  }
  return { known, unknown };
}

export function knownWords(vocabulary: readonly string[], text: string): number[] {
  return sortWords(vocabulary, text).known;
}
