import { MOST_SPELLINGS } from './spellings';

/** The order counts: the first two carry information, and the last two are not words. */
export const Kind = { content: 0, number: 1, stop: 2, mark: 3, address: 4 } as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/**
 * Everything the model needs to know of each token met so far, by the token's number. It lies in
 * columns because objects, scattered over the heap, made scoring wait on memory. Flags are 0 or 1.
 */
export class Words {
  /** Its row in the word table. */
  readonly row = new Int32Array(MOST_SPELLINGS);
  /** The number of its spelling in lower case: two words are the same word if this is equal. */
  readonly term = new Int32Array(MOST_SPELLINGS);
  readonly kind = new Uint8Array(MOST_SPELLINGS);
  readonly length = new Int32Array(MOST_SPELLINGS);
  readonly capitals = new Int32Array(MOST_SPELLINGS);
  /** Begins with a capital, and has lower-case letters too or is short enough for an acronym. */
  readonly capitalised = new Uint8Array(MOST_SPELLINGS);
  /** Not among the 10,000 commonest words. */
  readonly rare = new Uint8Array(MOST_SPELLINGS);
  readonly surprisal = new Float64Array(MOST_SPELLINGS);
  readonly idf = new Float64Array(MOST_SPELLINGS);
  /** These five are as in the word table. */
  readonly familiarity = new Uint8Array(MOST_SPELLINGS);
  readonly imageability = new Uint8Array(MOST_SPELLINGS);
  readonly concreteness = new Uint8Array(MOST_SPELLINGS);
  readonly properness = new Uint8Array(MOST_SPELLINGS);
  readonly sentiment = new Uint8Array(MOST_SPELLINGS);
  readonly connective = new Uint8Array(MOST_SPELLINGS);
  readonly vaguePronoun = new Uint8Array(MOST_SPELLINGS);
  /** A filler or a placeholder: "really", "stuff". */
  readonly empty = new Uint8Array(MOST_SPELLINGS);
  /** A mark after which a capital says nothing. */
  readonly endsSentence = new Uint8Array(MOST_SPELLINGS);
  /** The `Evidence` that it gives of its sentence's language. */
  readonly language = new Uint8Array(MOST_SPELLINGS);
}

/** Each token's number in `words`. The numbers hold until the lexicon reads another sentence. */
export interface Sentence {
  words: Words;
  tokens: number[];
}
