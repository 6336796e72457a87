import type { Page } from '@playwright/test';
import { button, dropFiles, expect } from './fixtures';

const WHO = ['Someone', 'The night porter', 'Dr Okafor', 'Our Glasgow office', 'Everybody'];
const DID = ['liked', 'repaired', 'photographed', 'ordered'];
const WHAT = ['it', 'some things', 'the brass lamp', '14 oak chairs on 2 March'];

/** Eighty short sentences, made by rule, each with a rating that rises with its detail. */
export const RATED = WHO.flatMap((who, rank) =>
  DID.flatMap((did) =>
    WHAT.map((what, detail) => ({
      text: `${who} ${did} ${what}.`,
      rating: (1 + (rank % 4) + 2 * detail) / 12,
    })),
  ),
);
export const CORPUS = RATED.map(({ text }) => text).join('\n');
export const RATED_CSV = `text,rating\n${RATED.map(({ text, rating }) => `${text},${rating}`).join('\n')}`;

/** Sets fields under Advanced, by their labels. */
export async function setAdvanced(page: Page, settings: Record<string, number>) {
  if (await page.getByLabel('Variant').isHidden()) await page.getByText('Advanced').click();
  for (const [label, value] of Object.entries(settings)) {
    await page.getByLabel(label, { exact: true }).fill(String(value));
  }
}

export async function dropCorpus(page: Page, text = CORPUS) {
  await dropFiles(page.getByRole('group', { name: 'Drop some of your text' }), {
    'notes.txt': text,
  });
  await page.getByRole('button', { name: /^(Adapt to this text|Train a new model)$/ }).click();
}

export async function dropRatings(page: Page, zone: string, csv = RATED_CSV) {
  await dropFiles(page.getByRole('group', { name: zone }), { 'rated.csv': csv });
  await button(page, 'Use these ratings').click();
}

export async function keepAs(page: Page, name: string) {
  await page.getByLabel('Model name').fill(name);
  await button(page, 'Keep this model').click();
  await expect(page.getByText(`Kept as “${name}”`)).toBeVisible();
}
