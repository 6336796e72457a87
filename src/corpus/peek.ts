export interface Peeked<Item> {
  head: Item[];
  /** Every item, those of the head included. */
  all: AsyncIterable<Item>;
}

/** Looks at the start of a stream without using it up: as many items as weigh `weight` together. */
export async function peek<Item extends { length: number }>(
  items: AsyncIterable<Item>,
  weight: number,
): Promise<Peeked<Item>> {
  const iterator = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  for (let total = 0; total < weight;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    total += next.value.length;
  }
  async function* replay(): AsyncGenerator<Item> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: replay() };
}
