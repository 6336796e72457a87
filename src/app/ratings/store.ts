import { create } from 'zustand';
import type { Rated } from '../../specificity/ratings';
import { onChangeInOtherTab } from '../../storage/database';
import { addRatings, deleteRatings, loadRatings, type Rating } from '../../storage/ratings';
import { notifyError } from '../ui/notices';

/** The user's ratings, from 1 to 5, by sentence. Every view shares them. */
export const useRatings = create<{ ratings: ReadonlyMap<string, number> }>(() => ({
  ratings: new Map(),
}));

/** The ratings on the model's scale, from 0 to 1. */
export function ratedSentences(ratings: ReadonlyMap<string, number>): Rated[] {
  return [...ratings].map(([text, rating]) => ({ text, rating: (rating - 1) / 4 }));
}

/** Ratings that storage has not taken yet. They go out again with the next one. */
const unsaved = new Set<Rating>();

async function refresh(): Promise<void> {
  const all = [...(await loadRatings()), ...unsaved];
  useRatings.setState({ ratings: new Map(all.map(({ text, rating }) => [text, rating])) });
}

export async function rate(text: string, rating: number): Promise<void> {
  useRatings.setState(({ ratings }) => ({ ratings: new Map(ratings).set(text, rating) }));
  for (const earlier of unsaved) if (earlier.text === text) unsaved.delete(earlier);
  const batch = [...unsaved.add({ text, rating })];
  await addRatings(batch);
  for (const saved of batch) unsaved.delete(saved);
}

export async function forgetRatings(): Promise<void> {
  await deleteRatings();
  unsaved.clear();
  useRatings.setState({ ratings: new Map() });
}

refresh().catch(notifyError);
onChangeInOtherTab('ratings', () => void refresh().catch(notifyError));
