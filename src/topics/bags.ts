/** Lists of word numbers, packed end to end: bag `i` is `words[starts[i] .. starts[i + 1])`. */
export interface Bags {
  words: Int32Array;
  starts: Int32Array;
}

export function packBags(lists: readonly ArrayLike<number>[]): Bags {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (starts[index + 1] = starts[index] + list.length));
  const words = new Int32Array(starts[lists.length]);
  lists.forEach((list, index) => words.set(list, starts[index]));
  return { words, starts };
}

export function bagCount(bags: Bags): number {
  return bags.starts.length - 1;
}

/** The words of bags `from` up to `to`, without copying. */
export function wordsOf(bags: Bags, from: number, to = from + 1): Int32Array {
  return bags.words.subarray(bags.starts[from], bags.starts[to]);
}
