import type { Sentence } from './words';

const FILTER_BITS = 14;

/** Finds phrases of two words or more, given as the numbers of their terms. */
export class PhraseFinder {
  /** The phrases by a hash of their first two terms. Nearly every pair of a text finds none. */
  private readonly byOpening = new Map<number, number[][]>();
  private readonly isOpening = new Uint8Array(1 << FILTER_BITS);

  constructor(phrases: readonly number[][]) {
    for (const phrase of phrases) {
      const opening = hashOf(phrase[0], phrase[1]);
      this.isOpening[opening] = 1;
      this.byOpening.set(opening, [...(this.byOpening.get(opening) ?? []), phrase]);
    }
  }

  /** The places of the tokens that lie inside a phrase. */
  placesIn({ words: { term }, tokens }: Sentence): number[] {
    const places: number[] = [];
    for (let start = 0; start + 1 < tokens.length; start++) {
      const opening = hashOf(term[tokens[start]], term[tokens[start + 1]]);
      if (!this.isOpening[opening]) continue;
      for (const phrase of this.byOpening.get(opening)!) {
        const end = Math.min(start + phrase.length, tokens.length);
        let at = start;
        while (at < end && term[tokens[at]] === phrase[at - start]) at++;
        if (at === start + phrase.length) while (at > start) places.push(--at);
      }
    }
    return places;
  }
}

function hashOf(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b) >>> (32 - FILTER_BITS);
}
