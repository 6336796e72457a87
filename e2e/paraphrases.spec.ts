import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { decodeTopicModel } from '../src/topics/model-file';
import {
  button,
  downloadFrom,
  dropFiles,
  expect,
  expectAccessible,
  openView,
  test,
} from './fixtures';

const SAMPLE = 'public/samples/travel-dialogues.tsv';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const pairRows = (page: Page) =>
  page.getByRole('list', { name: 'Pairs of wordings' }).getByRole('listitem');

async function dropCorpus(page: Page, files: Record<string, string>) {
  await page.getByLabel('A whole corpus').check();
  await dropFiles(page.getByRole('group', { name: 'Drop a corpus' }), files);
  await button(page, 'Use this corpus').click();
}

test.beforeEach(({ page }) => openView(page, 'paraphrases'));

test('opens on an example whose verdict turns with the window, by keyboard', async ({ page }) => {
  await expect(heading(page, 'Used in different contexts')).toBeVisible();
  await expect(heading(page, 'B is the more specific')).toBeVisible();
  await expect(
    page.getByRole('radio', { name: /pLSI Different cosine 0\.0.*4 of 4/ }),
  ).toBeAttached();
  const flight = page.getByRole('row', { name: /flight/ });
  await expect(flight.getByRole('cell')).toHaveText(['0%', '0%']);
  await expectAccessible(page);

  await page.getByRole('slider', { name: 'Window' }).press('End');
  await expect(heading(page, 'Used in similar contexts')).toBeVisible();
  await expect(flight.getByRole('cell')).toHaveText([/^[3-6]\d%$/, /^[3-6]\d%$/]);
  await page.keyboard.press('Home');
  await expect(heading(page, 'Unsure')).toBeVisible();
});

test('says when the example’s text still surrounds the user’s sentence', async ({ page }) => {
  await page.getByLabel('Sentence A').fill('The patient has a fever.');
  await expect(page.getByText('still the example’s')).toBeVisible();
  await button(page, 'Write your own').click();
  await expect(page.getByLabel('Text before A')).toHaveValue('');
  await expect(page.getByLabel('Sentence A')).toHaveValue('The patient has a fever.');
});

test('compares a typed pair, with and without context, and keeps it', async ({ page }) => {
  await button(page, 'Clear all').click();
  await page.getByLabel('Sentence A').fill('Send 20 dollars to my brother in Leeds.');
  await page.getByLabel('Sentence B').fill('Don’t send 30.');
  await expect(page.getByText('A and B have no surrounding text')).toBeVisible();
  await expect(page.getByText('A negation changed')).toBeVisible();
  await expect(page.getByText('A number changed')).toBeVisible();
  await expect(heading(page, 'A is the more specific')).toBeVisible();

  await page.getByLabel('Text before A').fill('What is my savings balance?\nMake a transfer.');
  await page.getByLabel('Text after B').fill('The money is in my checking account.');
  await expect(heading(page, 'Used in similar contexts')).toBeVisible();
  await expect(
    page.getByRole('group', { name: 'Window around A' }).getByTitle(/account/),
  ).toContainText(['savings', 'balance']);

  await page.reload();
  await expect(heading(page, 'Used in similar contexts')).toBeVisible();
  await expect(page.getByLabel('Sentence B')).toHaveValue('Don’t send 30.');
});

test('takes a dropped corpus through to export, and brings it back', async ({ page }) => {
  await dropCorpus(page, { 'travel.tsv': readFileSync(SAMPLE, 'utf8') });
  await page.getByLabel('Number of topics').fill('50');
  await button(page, 'Fit topics').click();
  await expect(page.getByRole('alert')).toContainText('more topics than documents');
  await page.getByLabel('Number of topics').fill('6');
  await button(page, 'Fit topics').click();
  await expect(page.getByRole('img', { name: /LDA: log-likelihood/ })).toBeVisible();

  await page.getByRole('radio', { name: /train/ }).check();
  await page.getByLabel('Name of this topic').fill('Railways');
  await page.keyboard.press('Enter');
  await page.getByLabel('Search the pairs').fill('nightly FARE');
  await expect(pairRows(page)).toHaveText([/nightly rate.*the fare.*1 pair.*0% similar/]);
  await pairRows(page)
    .getByRole('button', { name: /nightly/ })
    .click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText(/around B, Railways/)).toBeVisible();
  await button(page, 'Independent').last().click();
  await expect(dialog.getByRole('img', { name: 'Cosine by window size' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.reload();
  const marks = page.getByRole('table', { name: 'Against your marks' });
  await expect(marks.getByRole('row', { name: /These verdicts/ })).toContainText('100%');
  await page.getByRole('radio', { name: /^Similar/ }).check();
  await expect(pairRows(page).getByRole('img', { name: 'Different' })).toHaveCount(0);
  await expect(pairRows(page).first()).toContainText('similar');

  const csv = (await downloadFrom(button(page, 'Export pairs as CSV'))).buffer.toString();
  expect(csv).toMatch(
    /^What's the nightly rate\?,What's the fare\?,1,1,0,1,0,0,different,.*,false,auto,cosine,/m,
  );
  const file = await downloadFrom(button(page, 'Export the model'));
  expect(decodeTopicModel(file.buffer, file.name).names).toContain('Railways');

  await button(page, 'Run the experiments').click();
  await expect(page.getByRole('table', { name: 'Kappa by window size' })).toContainText(
    /auto(?:1\.00|0\.9\d){4}/,
  );
  await expect(page.getByRole('img', { name: 'Kappa by number of topics' })).toBeVisible();
  await expectAccessible(page);
});

test('a cancelled fit and a damaged file leave the earlier model in place', async ({ page }) => {
  await page.getByLabel('A whole corpus').check();
  await button(page, 'Try the travel dialogues').click();
  const about = page.getByText(/^LDA model [0-9a-f]{12}/);
  const before = await about.innerText();

  await page.getByText('Advanced').click();
  await page.getByLabel('Gibbs sweeps').fill('100000');
  await page.getByLabel('Independent fits').fill('16');
  await button(page, 'Fit topics').click();
  await expect(page.getByRole('progressbar', { name: 'Fitting LDA' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Fit topics')).toBeEnabled();

  const buffer = readFileSync('src/topics/fixtures/version-1.topics');
  const open = (bytes: Buffer) =>
    page
      .getByLabel('Open a model file')
      .setInputFiles({ name: 'mine.topics', mimeType: '', buffer: bytes });
  await open(buffer.subarray(0, 400));
  await expect(page.getByText(/mine.topics is damaged/)).toBeVisible();
  await expect(about).toHaveText(before);
  await open(buffer);
  await expect(page.getByRole('radio', { name: /Renamed/ })).toBeAttached();
});

test('judges a table of pairs by the bundled model', async ({ page }) => {
  const table =
    'a,b,contextA,contextB,dependent\nBook it.,Reserve it.,A hotel room with wifi.,An economy return flight.,yes';
  await dropCorpus(page, { 'pairs.csv': table });
  await expect(pairRows(page)).toHaveText([/Book it.*Reserve it.*0% similar/]);
  const judged = page.getByRole('table', { name: 'Against the file’s judgements' });
  await expect(judged.getByRole('row', { name: /These verdicts/ }).getByRole('cell')).toHaveText([
    '0%',
    '100%',
  ]);
});

test('says what to change when a corpus has no pairs or no words', async ({ page }) => {
  await dropCorpus(page, { 'thin.csv': 'document,text\n1,It is what it is.\n2,So be it.' });
  await expect(page.getByText(/there are no translations.*Add or choose/)).toBeVisible();
  await button(page, 'Fit topics').click();
  await expect(page.getByRole('alert')).toContainText('Shorten the stop list');
  await page.getByText('Advanced').click();
  await page.getByLabel('Stop list').fill('it');
  await button(page, 'Fit topics').click();
  await expect(page.getByRole('list').filter({ hasText: 'what' }).first()).toBeVisible();
});
