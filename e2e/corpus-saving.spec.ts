import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { chooseFile, entries, expectScored, openTab, REVIEWS, scoreFile } from './corpus-page';
import { button, downloadFrom, expect, openView, test } from './fixtures';

const SAVED = 'Saved in this browser';

test('scoring in a pool stops on cancel, and goes on after a reload', async ({ page, context }) => {
  const lines = Array.from({ length: 30_000 }, (_, row) => `Order ${row + 1} left the depot.`);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }),
  );
  await openView(page, 'corpus');
  await chooseFile(page, 'orders.csv', ['text', ...lines].join('\n'));

  // The second worker never gets its word vectors, which holds scoring at its first batch.
  let requests = 0;
  await context.route('**/words.vectors', (route) => void (++requests === 2 || route.continue()));
  await button(page, 'Score this corpus').click();
  await expect.poll(() => requests).toBe(2);
  await button(page, 'Cancel').click();
  await expect(page.getByText(/Scoring stopped at [\d,]+ of 30,000 sentences/)).toBeVisible();
  await expect(page.getByText(SAVED)).toBeVisible();

  await page.reload();
  await expect(entries(page).first()).toContainText(/0\.\d\dOrder 1 left/);
  await expectScored(page);
  await page.getByRole('grid').press('End');
  await expect(entries(page).last()).toContainText(/0\.\d\dOrder 30000 left/);
  expect(await entries(page).count()).toBeLessThan(20);

  await test.step('sort, and brush the histogram', async () => {
    await button(page, 'Text').click();
    await button(page, 'Text').click();
    await expect(entries(page).first()).toContainText('Order 30000 left');
    const bars = page.getByRole('toolbar').getByRole('button');
    await bars.first().dragTo(bars.nth(1));
    await expect(page.getByText('0 of 30,000 sentences, scoring 0.00 to 0.10')).toBeVisible();
    await bars.first().dragTo(bars.last());
    await expect(page.getByText('30,000 of 30,000 sentences, scoring 0.00 to 1.00')).toBeVisible();
  });
});

test('work survives a reload, a dead worker, and a trip through the project file', async ({
  page,
}) => {
  await scoreFile(page, 'reviews.csv', REVIEWS);
  await openTab(page, 'Compare');
  const finding = await page.getByText(/^By stars/).innerText();
  await expect(page.getByText(SAVED)).toBeVisible();
  await page.reload();
  await expect(page.getByText(finding)).toBeVisible();

  await page
    .workers()
    .find((worker) => worker.url().includes('corpus'))!
    .evaluate('setTimeout(close)');
  await expect(page.getByRole('alert')).toContainText('Open reviews.csv again');
  await button(page, 'Dismiss').click();
  await button(page, 'Open reviews.csv').click();
  await expect(page.getByText(finding)).toBeVisible();

  await button(page, 'Export').click();
  const { name, buffer } = await downloadFrom(button(page, 'Download project'));
  await page.keyboard.press('Escape');
  await button(page, 'Close project').click();
  await button(page, 'Delete reviews.csv').click();
  await button(page, 'Delete').click();
  await expect(button(page, 'Open reviews.csv')).toBeHidden();
  await chooseFile(page, name, buffer.subarray(0, -1));
  await expect(page.getByRole('alert')).toContainText('reviews.particulars is damaged');
  await chooseFile(page, name, buffer);
  await expect(page.getByText(finding)).toBeVisible();
});

test('a project keeps its own model until it is told otherwise, and two tabs do not clash unseen', async ({
  page,
  context,
}) => {
  await openView(page, 'corpus');
  await chooseFile(
    page,
    'old.particulars',
    gunzipSync(readFileSync('src/storage/fixtures/version-1.particulars.gz')),
  );
  await expect(entries(page).first()).toContainText('0.10Scores 10 here.');
  await expect(page.getByText(SAVED)).toBeVisible();
  const other = await context.newPage();
  await openView(other, 'corpus');
  await expect(button(other, 'blank')).toBeVisible();

  for (const tab of [page, other]) {
    await button(tab, 'blank').click();
    await button(tab, 'Score again with this model').click();
    await expect(button(tab, 'general')).toBeVisible();
    await expectScored(tab);
    await expect(tab.getByText(tab === page ? SAVED : 'Not saved', { exact: true })).toBeVisible();
  }
  await expect(entries(page).first()).not.toContainText('0.10Scores');
  await expect(other.getByRole('alert')).toContainText('changed in another tab');
  await button(other, 'Keep this tab’s').click();
  await expect(other.getByText(SAVED)).toBeVisible();
});

test('with storage full, the work goes on and is not closed unasked', async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(test.info().project.use.baseURL!);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 100_000 });
  await scoreFile(page, 'reviews.csv', REVIEWS);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(entries(page).first()).toContainText(/0\.\d\dIt was bad/);
  await button(page, 'Close project').click();
  await expect(page.getByRole('dialog')).toContainText('export the project file first');
});
