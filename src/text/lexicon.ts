import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import { evidenceOf, type Evidence } from './language';
import { TokenCache } from './token-cache';
import { LINK, USER } from './tokens';
import { decodeWordTable, VECTOR_FILE, type WordTable } from './vector-file';
import * as lists from './word-lists';

/** Rows of the word table that stand for a class of tokens. `BLANK` has the zero vector. */
export const BLANK = '<blank>';
export const UNKNOWN = '<unknown>';
export const NUMBER = '<number>';
export const YEAR = '<year>';
export const SYMBOL = '<symbol>';

/** Everything the model needs to know of one token. */
export interface Word {
  /** The token in lower case: two words are the same word if this is equal. */
  key: string;
  /** Its row in the word table. */
  row: number;
  kind: 'content' | 'stop' | 'number' | 'mark' | 'address';
  length: number;
  capitals: number;
  /** Begins with a capital, and has lower-case letters too or is short enough for an acronym. */
  capitalised: boolean;
  /** Its place in the order of frequency, from 1. */
  rank: number;
  surprisal: number;
  idf: number;
  familiarity: number;
  imageability: number;
  concreteness: number;
  /** From 0 to 1: how likely it is to be a name, whatever its case here. */
  properness: number;
  sentiment: number;
  connective: boolean;
  vaguePronoun: boolean;
  /** A filler or a placeholder: "really", "stuff". */
  empty: boolean;
  /** The filler phrases that begin with this word. */
  phrases: readonly string[][] | undefined;
  /** What the word says about the language of its sentence. */
  language: Evidence;
}

/** Words outside the table count as this rare. */
export const UNKNOWN_RANK = 100_000;
/** Zipf's law, p = 1 / (rank · H), with the harmonic number H of a vocabulary of 400,000. */
const HARMONIC_NUMBER = 13.5;
/** For idf, a document is a sentence of this many words. */
const SENTENCE_WORDS = 20;

const CONTENT_WHEN_CAPITALISED = new Set(['May', 'US']);
const NO_PHRASES: string[][] = [];
const PHRASES_BY_OPENING = new Map<string, string[][]>();
for (const phrase of lists.FILLER_PHRASES) {
  PHRASES_BY_OPENING.set(phrase[0], [...(PHRASES_BY_OPENING.get(phrase[0]) ?? []), phrase]);
}

export class Lexicon {
  private readonly rows = new Map<string, number>();
  private readonly cache = new TokenCache((token) => this.describe(token.normalize()));
  /** A word that says nothing and still takes up a place. */
  readonly blank: Word;

  constructor(readonly table: WordTable) {
    table.words.forEach((word, row) => this.rows.set(word, row));
    this.blank = { ...this.describe('some'), key: BLANK, row: this.rows.get(BLANK)! };
  }

  /** The words of a sentence. Those inside a filler phrase count as filler. */
  read(tokens: readonly string[]): Word[] {
    const words = tokens.map((token) => this.lookUp(token));
    for (let start = 0; start < words.length; start++) {
      for (const phrase of words[start].phrases ?? NO_PHRASES) {
        let matched = 1;
        while (matched < phrase.length && words[start + matched]?.key === phrase[matched])
          matched++;
        if (matched < phrase.length) continue;
        for (let at = start; at < start + matched; at++) {
          words[at] = { ...words[at], kind: 'stop', empty: true };
        }
      }
    }
    return words;
  }

  lookUp(token: string): Word {
    return this.cache.get(token);
  }

  private describe(token: string): Word {
    const key = token.toLowerCase();
    const kind = CONTENT_WHEN_CAPITALISED.has(token) ? 'content' : kindOf(key);
    const knownRow = this.findRow(key);
    const row = knownRow ?? this.rows.get(classOf(key, kind))!;
    const rank = knownRow === undefined ? UNKNOWN_RANK : knownRow + 1;
    const probability = 1 / (rank * HARMONIC_NUMBER);
    const capitals = key === token ? 0 : (token.match(/\p{Lu}/gu)?.length ?? 0);
    return {
      key,
      row,
      kind,
      length: token.length,
      capitals,
      capitalised:
        capitals > 0 && /^\p{Lu}/u.test(token) && (capitals < token.length || token.length <= 4),
      rank,
      surprisal: -Math.log(probability),
      idf: -Math.log(1 - (1 - probability) ** SENTENCE_WORDS),
      familiarity: this.table.familiarity[row] / 255,
      imageability: this.table.imageability[row] / 255,
      concreteness: this.table.concreteness[row] / 255,
      properness: this.table.properness[row] / 255,
      sentiment: this.table.sentiment[row],
      connective: lists.CONNECTIVES.has(key),
      vaguePronoun: lists.VAGUE_PRONOUNS.has(key),
      empty: lists.FILLERS.has(key) || lists.PLACEHOLDERS.has(key),
      phrases: PHRASES_BY_OPENING.get(key),
      language: evidenceOf(token, kind === 'stop', knownRow),
    };
  }

  /** Tries the word as it is, then "café" as "cafe" and "U.K." as "uk", then "sooo" as "so". */
  private findRow(key: string): number | undefined {
    const row = this.rows.get(key);
    if (row !== undefined || !/[^a-z]|(.)\1\1/.test(key) || !/^\p{L}/u.test(key)) return row;
    const plain = key.normalize('NFKD').replace(/[\p{M}.']/gu, '');
    return (
      this.rows.get(plain) ??
      this.rows.get(plain.replace(/(.)\1{2,}/g, '$1$1')) ??
      this.rows.get(plain.replace(/(.)\1{2,}/g, '$1'))
    );
  }
}

function kindOf(key: string): Word['kind'] {
  if (key === USER || key === LINK) return 'address';
  if (/^\p{N}/u.test(key) || lists.NUMBER_WORDS.has(key)) return 'number';
  if (!/^'?\p{L}/u.test(key)) return 'mark';
  const stopLists = [lists.FUNCTION_WORDS, lists.FILLERS, lists.PLACEHOLDERS];
  return stopLists.some((list) => list.has(key)) ? 'stop' : 'content';
}

function classOf(key: string, kind: Word['kind']): string {
  if (kind === 'number') return /^(?:1[5-9]|20)\d\ds?$/.test(key) ? YEAR : NUMBER;
  return kind === 'mark' ? SYMBOL : UNKNOWN;
}

export async function loadLexicon(assets: Assets, job?: Job): Promise<Lexicon> {
  return new Lexicon(decodeWordTable(await assets.read(VECTOR_FILE, job)));
}
