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
  sentences.forEach((sentence, index) => {
    for (let at = 0; at < sentence.length; at++) rows[starts[index] + at] = sentence[at];
  });
  return { rows, starts };
}

/** The sentences' numbers, by falling length, and in their own order within a length. */
export function longestFirst({ starts }: Packing): Int32Array {
  const byLength: number[][] = [];
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    (byLength[starts[sentence + 1] - starts[sentence]] ??= []).push(sentence);
  }
  const order = new Int32Array(starts.length - 1);
  let end = order.length;
  byLength.forEach((sentences) => order.set(sentences, (end -= sentences.length)));
  return order;
}
