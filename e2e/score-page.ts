import type { Page } from '@playwright/test';
import { expect, openView } from './fixtures';

export const VAGUE = 'Things went quite well for us.';
export const EXACT = 'Acme paid Northwind $4.2 million for the Leeds warehouse on 3 May.';

export const editorOf = (page: Page) => page.getByRole('textbox', { name: 'Your text' });
export const cardOf = (page: Page) => page.getByRole('region', { name: 'Chosen sentence' });
export const marksOf = (page: Page) => page.locator('[data-specificity]');

export async function openScore(page: Page, query = '') {
  await openView(page, 'score', query);
  await expect(marksOf(page).first()).toBeVisible();
}

/** Pastes over the whole text. */
export async function paste(page: Page, text: string) {
  await editorOf(page).press('ControlOrMeta+a');
  await editorOf(page).evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

export async function scoreOf(page: Page, sentence: string) {
  const mark = marksOf(page).and(page.getByText(sentence, { exact: true }));
  return Number(await mark.getAttribute('data-specificity'));
}

/** What IndexedDB holds under a key, read behind the app's back. */
export function stored(page: Page, store: string, key: string) {
  return page.evaluate(
    ([store, key]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('particulars');
        opening.onsuccess = () => {
          const reading = opening.result.transaction(store).objectStore(store).get(key);
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    [store, key],
  );
}

export async function expectSavedDraft(page: Page, text: string) {
  await expect.poll(() => stored(page, 'drafts', 'score')).toEqual({ version: 1, value: { text } });
}
