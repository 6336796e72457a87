import { evidenceOf } from './language';
import { LINK, USER } from './tokens';
import type { WordTable } from './vector-file';
import * as lists from './word-lists';
import { Kind, type Words } from './words';

/** Rows of the word table that stand for a class of tokens. `BLANK` has the zero vector. */
export const BLANK = '<blank>';
export const UNKNOWN = '<unknown>';
export const NUMBER = '<number>';
export const YEAR = '<year>';
export const SYMBOL = '<symbol>';

/** Words outside the table count as this rare. */
const UNKNOWN_RANK = 100_000;
const RARE_RANK = 10_000;
/** Zipf's law, p = 1 / (rank · H), with the harmonic number H of a vocabulary of 400,000. */
const HARMONIC_NUMBER = 13.5;
/** For idf, a document is a sentence of this many words. */
const SENTENCE_WORDS = 20;

const SENTENCE_ENDS = new Set(['.', '!', '?', ':', '...']);
/** Most tokens are like this, and need none of the slower patterns below. */
const PLAIN = /^[A-Za-z][a-z]*$/;
const CAPITALS = /\p{Lu}/gu;
const STARTS_WITH_CAPITAL = /^\p{Lu}/u;
const STARTS_WITH_DIGIT = /^\p{N}/u;
const STARTS_WITH_LETTER = /^\p{L}/u;
const IS_WORD = /^'?\p{L}/u;
const ACCENTS_AND_STOPS = /[\p{M}.']/gu;

export interface Vocabulary {
  table: WordTable;
  /** Numbers a word in lower case. A word of the table has its row for a number. */
  termOf(key: string): number;
  rowOf(key: string): number | undefined;
}

/** Fills in place `at` of each column. */
export function describe(spelling: string, vocabulary: Vocabulary, words: Words, at: number): void {
  const { table } = vocabulary;
  const isPlain = PLAIN.test(spelling);
  const token = isPlain ? spelling : spelling.normalize();
  const key = token.toLowerCase();
  const term = vocabulary.termOf(key);
  const kind = token === 'May' || token === 'US' ? Kind.content : kindOf(key, isPlain);
  const knownRow = term < table.words.length ? term : findVariant(key, vocabulary);
  const row = knownRow ?? vocabulary.rowOf(classOf(key, kind))!;
  const rank = knownRow === undefined ? UNKNOWN_RANK : knownRow + 1;
  const probability = 1 / (rank * HARMONIC_NUMBER);
  const capitals = key === token ? 0 : isPlain ? 1 : (token.match(CAPITALS)?.length ?? 0);
  const opensWithCapital = capitals > 0 && (isPlain || STARTS_WITH_CAPITAL.test(token));

  words.row[at] = row;
  words.term[at] = term;
  words.kind[at] = kind;
  words.length[at] = token.length;
  words.capitals[at] = capitals;
  words.capitalised[at] = Number(opensWithCapital && (capitals < token.length || capitals <= 4));
  words.rare[at] = Number(rank > RARE_RANK);
  words.surprisal[at] = -Math.log(probability);
  words.idf[at] = -Math.log(1 - (1 - probability) ** SENTENCE_WORDS);
  words.familiarity[at] = table.familiarity[row];
  words.imageability[at] = table.imageability[row];
  words.concreteness[at] = table.concreteness[row];
  words.properness[at] = table.properness[row];
  words.sentiment[at] = table.sentiment[row];
  words.connective[at] = Number(lists.CONNECTIVES.has(key));
  words.vaguePronoun[at] = Number(lists.VAGUE_PRONOUNS.has(key));
  words.empty[at] = Number(isEmpty(key));
  words.endsSentence[at] = Number(kind === Kind.mark && SENTENCE_ENDS.has(key));
  words.language[at] = evidenceOf(key, key !== token, kind === Kind.stop, knownRow);
}

/** Tries "café" as "cafe" and "U.K." as "uk", then "sooo" as "so". */
function findVariant(key: string, vocabulary: Vocabulary): number | undefined {
  if (!/[^a-z]|(.)\1\1/.test(key) || !STARTS_WITH_LETTER.test(key)) return undefined;
  const plain = key.normalize('NFKD').replace(ACCENTS_AND_STOPS, '');
  return (
    vocabulary.rowOf(plain) ??
    vocabulary.rowOf(plain.replace(/(.)\1{2,}/g, '$1$1')) ??
    vocabulary.rowOf(plain.replace(/(.)\1{2,}/g, '$1'))
  );
}

function kindOf(key: string, isPlain: boolean): Kind {
  if (!isPlain) {
    if (key === USER || key === LINK) return Kind.address;
    if (STARTS_WITH_DIGIT.test(key)) return Kind.number;
    if (!IS_WORD.test(key)) return Kind.mark;
  }
  if (lists.NUMBER_WORDS.has(key)) return Kind.number;
  return lists.FUNCTION_WORDS.has(key) || isEmpty(key) ? Kind.stop : Kind.content;
}

function isEmpty(key: string): boolean {
  return lists.FILLERS.has(key) || lists.PLACEHOLDERS.has(key);
}

function classOf(key: string, kind: Kind): string {
  if (kind === Kind.number) return /^(?:1[5-9]|20)\d\ds?$/.test(key) ? YEAR : NUMBER;
  return kind === Kind.mark ? SYMBOL : UNKNOWN;
}
