import { pack, unpack, type Contents, type Format } from '../formats/container';

export const VECTOR_FILE = 'models/words.vectors';
export const DIMENSIONS = 100;

const FORMAT: Format = { kind: 'word-vectors', version: 1 };

/** The 16 values that best stand for a standard normal variable (Lloyd-Max), so 4 bits each. */
const POSITIVE_LEVELS = [0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733];
const LEVELS = Float32Array.from([...POSITIVE_LEVELS, ...POSITIVE_LEVELS.map((level) => -level)]);

/** What is known of each word, in order of falling frequency. */
export interface WordTable {
  words: string[];
  /** Two 4-bit levels a byte, low bits first. */
  codes: Uint8Array;
  /** What a word's levels are multiplied by, in 128ths. */
  scales: Uint8Array;
  /** These three span the Glasgow Norms' range of 1 to 7 with 0 to 255. */
  familiarity: Uint8Array;
  imageability: Uint8Array;
  concreteness: Uint8Array;
  /** How often such a word has a capital inside a sentence, from 0 to 255 for always. */
  properness: Uint8Array;
  /** The size of AFINN's valence, 0 to 5. */
  sentiment: Uint8Array;
}

function contents({ words, ...arrays }: WordTable): Contents {
  return { header: { words: words.join(' ') }, arrays };
}

export function encodeWordTable(table: WordTable): Uint8Array {
  return pack(FORMAT, contents(table));
}

export function decodeWordTable(bytes: Uint8Array): WordTable {
  const { header, arrays } = unpack(FORMAT, bytes, VECTOR_FILE);
  const words = (header as { words: string }).words.split(' ');
  return { ...(arrays as unknown as WordTable), words };
}

export function quantise(vectors: number[][]): Pick<WordTable, 'codes' | 'scales'> {
  const codes = new Uint8Array((vectors.length * DIMENSIONS) / 2);
  const scales = Uint8Array.from(vectors, (vector) =>
    Math.min(255, Math.round((128 * Math.hypot(...vector)) / Math.sqrt(DIMENSIONS))),
  );
  vectors.forEach((vector, word) => {
    vector.forEach((value, dimension) => {
      const errors = LEVELS.map((level) => Math.abs((level * scales[word]) / 128 - value));
      const index = word * DIMENSIONS + dimension;
      codes[index >> 1] |= errors.indexOf(Math.min(...errors)) << (4 * (index & 1));
    });
  });
  return { codes, scales };
}

/** All vectors, one row a word. */
export function dequantise({ codes, scales }: Pick<WordTable, 'codes' | 'scales'>): Float32Array {
  const vectors = new Float32Array(codes.length * 2);
  for (let word = 0, byte = 0; word < scales.length; word++) {
    const scale = scales[word] / 128;
    for (const end = byte + DIMENSIONS / 2; byte < end; byte++) {
      vectors[2 * byte] = LEVELS[codes[byte] & 15] * scale;
      vectors[2 * byte + 1] = LEVELS[codes[byte] >> 4] * scale;
    }
  }
  return vectors;
}
