import type { Page } from '@playwright/test';
import { dropCorpus, keepAs, setAdvanced } from './adapt-page';
import { button, downloadFrom, expect, openView, test } from './fixtures';
import {
  editorOf,
  EXACT,
  expectSavedDraft,
  marksOf,
  openScore,
  paste,
  scoreOf,
  stored,
  VAGUE,
} from './score-page';

const SECOND = 'The second tab wrote this.';

/** Holds the database's write lock until `release()`, so that the app's saves wait. */
function stallSaves(page: Page) {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('particulars');
        opening.onsuccess = () => {
          const store = opening.result.transaction('drafts', 'readwrite').objectStore('drafts');
          const spin = () => 'released' in window || (store.get('').onsuccess = spin);
          spin();
          opening.result.close();
          resolve();
        };
      }),
  );
}

test('a reload in mid-save loses nothing, and a newer draft is not overwritten', async ({
  page,
}) => {
  await openScore(page);
  await paste(page, VAGUE);
  await expectSavedDraft(page, VAGUE);
  await stallSaves(page);
  await paste(page, EXACT);
  await page.reload();
  await expect(editorOf(page)).toHaveText(EXACT);
  await expectSavedDraft(page, EXACT);

  await page.evaluate(`new Promise((resolve) => indexedDB.open('particulars').onsuccess = ({ target }) => {
    const store = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
    store.put({ version: 99, value: 'later' }, 'score');
    store.transaction.oncomplete = resolve;
  })`);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The saved draft comes from a newer');
  await paste(page, VAGUE);
  await scoreOf(page, VAGUE);
  expect(await stored(page, 'drafts', 'score')).toEqual({ version: 99, value: 'later' });
  await button(page, 'Save this version').click();
  await expectSavedDraft(page, VAGUE);
});

test('two tabs follow each other, and a clash is the user’s to settle', async ({
  page,
  context,
}) => {
  await openScore(page);
  const other = await context.newPage();
  await openScore(other);
  await paste(page, VAGUE);
  await expect(editorOf(other)).toHaveText(VAGUE);
  await expect(other.getByText('changes from another tab')).toBeVisible();

  await stallSaves(page);
  await paste(page, EXACT);
  await paste(other, SECOND);
  await page.evaluate('window.released = true');
  await expect(other.getByRole('alert')).toContainText('was changed in another tab');
  await expect(editorOf(other)).toHaveText(SECOND);
  await expectSavedDraft(page, EXACT);
  await button(other, 'Save this version').click();
  await expect(editorOf(page)).toHaveText(SECOND);
  await button(page, 'Undo').click();
  await expect(editorOf(page)).toHaveText(EXACT);

  await test.step('one button deletes everything, in every tab', async () => {
    await button(page, 'Settings').click();
    await page.getByLabel('Dark').check();
    await button(page, 'Delete everything stored').click();
    await button(page, 'Delete everything').click();
    for (const tab of [page, other]) {
      await expect(editorOf(tab)).toContainText('A year at the library');
      expect(await tab.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    }
    expect(await stored(page, 'drafts', 'score')).toBeUndefined();
  });
});

test('a full quota keeps earlier work, and a model can still be exported', async ({
  page,
  context,
}) => {
  // Chromium remembers for a while how much room there was, so the quota is set before any write.
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(test.info().project.use.baseURL!);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  await openScore(page);
  await paste(page, EXACT);
  await expectSavedDraft(page, EXACT);

  await openView(page, 'adapt');
  await setAdvanced(page, { 'Steps, at least': 2, 'Batch size': 4 });
  await dropCorpus(page);
  await keepAs(page, 'No room');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect((await downloadFrom(button(page, 'Export the model'))).name).toMatch(
    /^No-room-.*\.model$/,
  );

  await openView(page, 'score');
  await page.reload();
  await expect(marksOf(page)).toHaveText([EXACT]);
  await expect(page.getByText('Scored on this device by general')).toBeVisible();
});

test('blocked storage, a failed download and a dead worker each have a way on', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await context.route('**/general.model', (route) => route.abort(), { times: 1 });
  await context.route('**/words.vectors', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await openView(page, 'score');
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText('blocking storage');
  await button(page, 'Dismiss').click();

  const alert = page.getByRole('complementary').getByRole('alert');
  await expect(alert).toContainText('Could not download models/general.model');
  await button(page, 'Try again').click();
  await expect(alert).toContainText('words.vectors (the server answered 503)');
  await button(page, 'Try again').click();
  await expect(page.getByText('Raised by')).toBeVisible();

  // The worker dies, without an error event, when it is next asked for scores.
  await page.workers().at(-1)!.evaluate(`{
    self.postMessage = () => {};
    addEventListener('message', ({ data }) => data.argumentList[1].value === 'score' && close());
  }`);
  await paste(page, EXACT);
  await expect(alert).toContainText('The scoring worker stopped unexpectedly');
  await button(page, 'Try again').click();
  await expect(marksOf(page)).toHaveText([EXACT]);
});
