import type { Page } from '@playwright/test';
import { button, expect, openView } from './fixtures';

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
/** The listed rows that are in view, without the header. */
export const entries = (page: Page) =>
  page.getByRole('grid').getByRole('rowgroup').getByRole('row');

export async function chooseFile(page: Page, name: string, contents: string | Buffer) {
  const file = { name, mimeType: '', buffer: Buffer.from(contents) };
  await page.getByLabel('Files', { exact: true }).setInputFiles(file);
}

export async function expectScored(page: Page) {
  await expect(page.getByRole('tablist')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(button(page, 'Score the rest')).toBeHidden();
}

export async function scoreFile(page: Page, name: string, contents: string) {
  await openView(page, 'corpus');
  await chooseFile(page, name, contents);
  await button(page, 'Score this corpus').click();
  await expectScored(page);
}

/** One-star reviews are vague and five-star ones exact. The last rows are those that go wrong. */
export const REVIEWS = [
  'id,stars,comment',
  ...Array.from({ length: 24 }, (_, row) =>
    row % 2
      ? `${String(row).padStart(3, '0')},5,Chef Okafor grilled ${row} Cornish sardines on 3 May. They cost £${row}.50 at the Falmouth harbour market.`
      : `${String(row).padStart(3, '0')},1,It was ${'very '.repeat(row % 5)}bad. I did not like it.`,
  ),
  '1234567890123456789,3,=1+1 is what they charged <b>us</b>.',
  '025,3,',
].join('\n');
