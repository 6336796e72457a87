/** Sentences laid end to end, with no padding. Every sentence has at least one token. */
export interface Packing {
  /** For each token, its row in the matrix of vectors. Tokens may share a row. */
  rows: Int32Array;
  /** Each sentence's first token, and then the number of tokens. */
  starts: Int32Array;
}

export function pack(sentences: readonly ArrayLike<number>[]): Packing {
  const starts = new Int32Array(sentences.length + 1);
  sentences.forEach((sentence, index) => (starts[index + 1] = starts[index] + sentence.length));
  const rows = new Int32Array(starts[sentences.length]);
  sentences.forEach((sentence, index) => rows.set(sentence, starts[index]));
  return { rows, starts };
}

/** The sentences' numbers, by falling length. */
export function longestFirst({ starts }: Packing): Int32Array {
  const length = (sentence: number): number => starts[sentence + 1] - starts[sentence];
  return starts
    .subarray(1)
    .map((_, sentence) => sentence)
    .sort((a, b) => length(b) - length(a));
}
