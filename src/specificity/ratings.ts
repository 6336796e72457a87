import { InputError } from '../errors';
import { tokenise } from '../text/tokens';
import type { Model } from './model';

export interface Rated {
  text: string;
  /** From 0 (general) to 1 (specific). */
  rating: number;
}

export function checkRatings(rated: readonly Rated[]): void {
  const index = rated.findIndex(({ rating }) => !(rating >= 0 && rating <= 1));
  if (index >= 0) {
    throw new InputError(
      `Rating ${index + 1} is ${rated[index].rating}, and ratings must lie from 0 to 1. ` +
        'Rescale them first: for a scale of 1 to 5, that is (rating − 1) / 4.',
    );
  }
}

/**
 * FNV-1a of the lower-cased tokens. Thirty-two bits recognise a sentence that is put to the model
 * again, and are far too few to recover one.
 */
function hashOf(text: string): number {
  const spelling = tokenise(text).join(' ').toLowerCase();
  let hash = 0x811c9dc5;
  for (let index = 0; index < spelling.length; index++) {
    hash = Math.imul(hash ^ spelling.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

export function hashRatings(rated: readonly Rated[], inherited: readonly number[] = []): number[] {
  const hashes = new Set([...inherited, ...rated.map(({ text }) => hashOf(text))]);
  return [...hashes].sort((a, b) => a - b);
}

export function without<Item extends Rated>(rated: readonly Item[], hashes: number[]): Item[] {
  const known = new Set(hashes);
  return rated.filter(({ text }) => !known.has(hashOf(text)));
}

/** The ratings that none of the models was trained on: only these can say how good they are. */
export function heldOut<Item extends Rated>(
  rated: readonly Item[],
  models: readonly Model[],
): Item[] {
  const hashes = models.flatMap(({ summary }) => summary.sourceHashes.concat(summary.ratingHashes));
  return without(rated, hashes);
}
