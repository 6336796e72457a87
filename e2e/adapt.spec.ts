import type { Page } from '@playwright/test';
import { dropCorpus, dropRatings, keepAs, setAdvanced } from './adapt-page';
import {
  button,
  downloadFrom,
  dropFiles,
  expect,
  expectAccessible,
  goTo,
  openView,
  test,
} from './fixtures';
import { EXACT, marksOf, openScore, paste, scoreOf } from './score-page';

const SHORT_RUN = { 'Steps, at least': 12, 'Batch size': 8, 'Learning rate': 0.003 };
const inUse = (page: Page) => page.getByRole('listitem').filter({ hasText: 'in use' });

test('drop, adapt, check, keep, reload, score, and manage the model', async ({ page }) => {
  await openScore(page);
  await paste(page, EXACT);
  const before = await scoreOf(page, EXACT);
  await goTo(page, 'Adapt');
  await setAdvanced(page, SHORT_RUN);
  await dropCorpus(page);

  const outcome = page.getByRole('region', { name: 'Before and after' });
  await expect(outcome).toContainText(/The scores changed by 0\.\d+ on average, over 80 sentences/);
  await expect(outcome).toContainText('must share one model');
  await expect(outcome).not.toContainText(/improve|better/);
  await expect(page.getByRole('table', { name: 'moved most' }).getByRole('row')).toHaveCount(7);

  await dropRatings(page, 'Drop a file of rated sentences');
  const agreement = page.getByRole('table', { name: 'Agreement' });
  await expect(agreement.getByRole('rowheader')).toHaveText([/Word count/, /Old/, /New/, /less/]);
  await expect(agreement.getByRole('cell')).toHaveText(Array(12).fill(/\d \S+\d to \S+\d$/));
  await expect(page.locator('.recharts-scatter circle')).toHaveCount(160);
  await expectAccessible(page);

  await keepAs(page, 'Office notes');
  await goTo(page, 'Score');
  await page.reload();
  await expect(page.getByText('Scored on this device by Office notes')).toBeVisible();
  const after = await scoreOf(page, EXACT);
  expect(after).not.toBe(before);

  await test.step('rename, export, delete and import', async () => {
    await goTo(page, 'Adapt');
    await button(page, 'Rename').click();
    await page.getByLabel('Model name').fill('Lamps');
    await page.keyboard.press('Enter');
    await expect(inUse(page)).toContainText('Lamps');
    const file = await downloadFrom(inUse(page).getByRole('button', { name: 'Export' }));
    expect(file.buffer.toString('latin1')).not.toMatch(/Okafor|porter/i);
    await button(page, 'Delete').click();
    await button(page, 'Delete model').click();
    await expect(inUse(page)).toContainText('general');

    const importing = (name: string, buffer: Buffer) =>
      page.getByLabel('Import a model').setInputFiles({ name, buffer, mimeType: '' });
    await importing('cut.model', file.buffer.subarray(0, 9000));
    await expect(page.getByRole('alert')).toContainText('cut.model is damaged');
    await importing('next.model', Buffer.from('particulars model 99\n'));
    await expect(page.getByRole('alert').last()).toContainText('next.model comes from a newer');
    await importing(file.name, file.buffer);
    await expect(inUse(page)).toContainText('Lamps');
    await goTo(page, 'Score');
    await expect.poll(() => scoreOf(page, EXACT)).toBe(after);
  });
});

test('a run shows its course, lets Score work, and can be cancelled, stopped or abandoned', async ({
  page,
}) => {
  await openView(page, 'adapt');
  await setAdvanced(page, { 'Steps, at least': 100_000, 'Batch size': 8 });
  await dropCorpus(page);
  await expect(page.getByText(/Step \d+ of 100,000, about .* left/)).toBeVisible();
  await expect(page.getByRole('img', { name: /loss by step/ })).toHaveCount(3);
  await expect(page.getByRole('img', { name: /the teacher.*histogram/ })).toBeVisible();

  await goTo(page, 'Score');
  await expect(marksOf(page).first()).toBeVisible();
  await goTo(page, 'Adapt');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled. Your model is unchanged.')).toBeVisible();

  await button(page, 'Adapt to this text').click();
  await button(page, 'Stop and keep').click();
  await expect(page.getByText(/Stopped after \d+ steps?\./)).toBeVisible();
  await button(page, 'Discard').click();

  await button(page, 'Adapt to this text').click();
  await expect(button(page, 'Stop and keep')).toBeEnabled();
  await page.reload();
  await expect(inUse(page)).toContainText('general');
  await expect(button(page, 'Rename')).toHaveCount(0);
});

test('ratings are given blind, kept, and never both trained on and checked with', async ({
  page,
}) => {
  await openView(page, 'adapt');
  await button(page, 'Try the sample').click();
  await button(page, 'Rate sentences').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('blockquote')).toBeVisible();
  await expect(dialog.locator('.heat, .score-badge')).toHaveCount(0);
  for (let count = 0; count < 24; count++) await page.keyboard.press(String(1 + (count % 5)));
  await expect(dialog).toContainText('24 of 100 rated');
  await page.keyboard.press('Escape');
  await expect(page.getByText('From 24 ratings')).toBeVisible();

  await page.reload();
  await page.getByLabel('Your 24 ratings').selectOption('half');
  await setAdvanced(page, SHORT_RUN);
  await dropCorpus(page);
  await expect(page.getByText('From 12 ratings')).toContainText('12 ratings are left out');
  await keepAs(page, 'Rated');
  await page.reload();
  await expect(page.getByText('From 12 ratings')).toBeVisible();
});

test('bad data ends in a message, and a labelled source trains a new model', async ({ page }) => {
  await openView(page, 'adapt');
  const alert = page.getByRole('alert');
  await dropFiles(page.getByRole('group', { name: 'Drop some of your text' }), { 'none.txt': '' });
  await expect(alert).toContainText(/none\.txt.*empty/);
  await button(page, 'Choose other files').click();
  await dropCorpus(page, 'The same line again.\n'.repeat(300));
  await expect(alert).toContainText(/too small.*repeat.*model is unchanged/);

  await button(page, 'Choose other text').click();
  await setAdvanced(page, { ...SHORT_RUN, 'Learning rate': 1e6 });
  await dropCorpus(page);
  await expect(alert).toContainText(/NaN|not a number/);
  await expect(inUse(page)).toContainText('general');

  await dropRatings(page, 'Drop a labelled source', 'text,rating\nIt rained all day.,7');
  await expect(alert.last()).toContainText('rated.csv, row 1: the rating "7" is out of range');
  await button(page, 'Choose other files').click();
  await dropRatings(page, 'Drop a labelled source');
  await expect(button(page, 'Train a new model')).toBeVisible();
  await page.getByLabel('Regulariser').selectOption('kl');
  await button(page, 'Use the paper’s values').click();
  await expect(page.getByLabel('Distribution weight c2')).toHaveValue('10');
  await setAdvanced(page, { 'Epochs over the source': 2, 'Steps, at least': 0 });
  await button(page, 'Train a new model').click();
  await keepAs(page, 'Fresh');
  await expect(inUse(page)).toContainText('Trained from scratch');
});
