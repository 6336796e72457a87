import * as v from 'valibot';
import { read, remove, tellOtherTabs, transact } from './database';
import { restore, type RecordFormat } from './record';

/** The user's rating of a sentence, from 1 (very general) to 5 (very specific). */
export interface Rating {
  text: string;
  rating: number;
}

export const RATINGS_FORMAT: RecordFormat<Rating[]> = {
  label: 'The saved list of ratings',
  version: 1,
  schema: v.array(
    v.object({ text: v.string(), rating: v.pipe(v.number(), v.minValue(1), v.maxValue(5)) }),
  ),
};

const RATINGS = 'sentences';

function restoreRatings(stored: unknown): Rating[] {
  return stored === undefined ? [] : restore(RATINGS_FORMAT, stored);
}

export async function loadRatings(): Promise<Rating[]> {
  return restoreRatings(await read('ratings', RATINGS));
}

/** Reads and writes in one transaction, so two tabs can both rate and neither loses a rating. */
export async function addRatings(added: Rating[]): Promise<void> {
  const texts = new Set(added.map(({ text }) => text));
  await transact(['ratings'], async (transaction) => {
    const store = transaction.objectStore('ratings');
    const others = restoreRatings(await store.get(RATINGS)).filter(({ text }) => !texts.has(text));
    await store.put({ version: RATINGS_FORMAT.version, value: [...others, ...added] }, RATINGS);
  });
  tellOtherTabs('ratings');
}

export function deleteRatings(): Promise<void> {
  return remove('ratings', RATINGS);
}
