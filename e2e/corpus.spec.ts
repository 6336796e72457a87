import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { chooseFile, entries, expectScored, openTab, REVIEWS, scoreFile } from './corpus-page';
import { button, downloadFrom, expect, expectAccessible, openView, test } from './fixtures';

const jsonLines = (buffer: Buffer) =>
  buffer
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a researcher reads, compares and exports', async ({ page }) => {
  await scoreFile(page, 'reviews.csv', REVIEWS);
  await expect(page.getByText('50 sentences, 26 rows')).toBeVisible();
  await expectAccessible(page);

  await test.step('search, and open a row by keyboard', async () => {
    await page.getByLabel('Search').fill('007');
    await expect(entries(page)).toHaveCount(2);
    await page.getByRole('grid').press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page.locator('dialog .chosen')).toContainText(
      /^They cost £7\.50.*specificity 0\.\d\d/,
    );
    await expect(page.getByRole('dialog')).toContainText('grilled 7 Cornish sardines');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('grid')).toBeFocused();
    await button(page, 'no text: 1 sentence').click();
    await expect(entries(page)).toHaveText([/26.*no text/]);
    await button(page, 'Show all').click();
  });

  await test.step('compare two groups, and save the chart', async () => {
    await openTab(page, 'Compare');
    await expect(page.getByText(/By stars, “1” scores 0\.\d+ lower than “5”/)).toBeVisible();
    await expect(page.getByText('n = 24 sentences from 12 documents for “1”')).toBeVisible();
    await page.getByRole('combobox', { name: 'Compare' }).selectOption('5');
    await expect(page.getByText(/“5” scores 0\.\d+ higher than “1”/)).toBeVisible();
    await expectAccessible(page);
    const svg = (await downloadFrom(button(page, 'Save SVG: Distributions'))).buffer.toString();
    expect(svg.match(/<rect/g)).toHaveLength(1 + 3 * 20);
    expect(svg).not.toMatch(/var\(|currentcolor/i);
    const png = await downloadFrom(button(page, 'Save PNG: Means'));
    expect(png.buffer.toString('latin1', 1, 4)).toBe('PNG');
  });

  await test.step('the tables are those of the command line', async () => {
    await button(page, 'Export').click();
    const format = page.getByRole('dialog').getByLabel('Format');
    const save = async (name: string) => {
      await format.selectOption(name);
      return (await downloadFrom(button(page, 'Download scores'))).buffer;
    };
    const command = ['dist/node/cli.js', 'score', '-', '--format', 'jsonl'];
    const expected = jsonLines(execFileSync(process.execPath, command, { input: REVIEWS }));
    expect(jsonLines(await save('jsonl'))).toEqual(
      expected.map((record) => ({
        ...record,
        specificity: record.specificity && expect.closeTo(record.specificity, 4),
      })),
    );
    expect((await save('csv')).toString()).toMatch(
      /^\ufeffid,stars,comment,row,[^]*\n1234567890123456789,3,'=1\+1/,
    );
    expect((await save('tsv')).toString()).toContain('\n007\t5\tChef Okafor');
    const sheet = strFromU8(unzipSync(await save('xlsx'))['xl/worksheets/sheet1.xml']);
    expect(sheet).toContain('>007</t>');
    await expectAccessible(page);
  });

  await test.step('the report stands alone', async () => {
    const path = test.info().outputPath('report.html');
    writeFileSync(path, (await downloadFrom(button(page, 'Download report'))).buffer);
    await page.goto(`file://${path}`);
    await expect(
      page.getByText(/using the model “general” \(id \w{12}\).*“5” \(n = 24\)/),
    ).toBeVisible();
    await expect(page.getByRole('img')).toHaveCount(3);
  });
});

test('a data cleaner filters rows, and then the pairs of subtitles', async ({ page }) => {
  await scoreFile(page, 'reviews.csv', REVIEWS);
  await openTab(page, 'Filter');
  await page.getByRole('radio', { name: 'Threshold' }).check();
  await page.getByLabel('Lowest score to keep').fill('30');
  await expect(page.getByRole('alert')).toContainText('a score from 0 to 1');
  await page.getByRole('radio', { name: 'Count' }).check();
  await page.getByLabel('Number to keep').fill('12');
  await expect(page.getByText('12 of 26 rows remain')).toBeVisible();
  await page.getByLabel('Format').selectOption('jsonl');
  const kept = jsonLines((await downloadFrom(button(page, 'Download kept'))).buffer);
  expect(kept.map(({ stars }) => stars).join('')).toBe('5'.repeat(12));
  await expectAccessible(page);

  await button(page, 'Close project').click();
  const cues = {
    10: 'Where?',
    12: 'At 12 Baker Street.',
    14: 'Why?',
    16: 'I do not really know.',
    18: 'Well?',
    50: 'Good morning.',
  };
  const subtitles = Object.entries(cues).map(
    ([second, text], index) =>
      `${index + 1}\n00:00:${second},000 --> 00:00:${second},900\n${text}\n`,
  );
  await scoreFile(page, 'film.srt', subtitles.join('\n'));
  await openTab(page, 'Dialogue');
  await expect(page.getByText(/2 question-answer pairs.*within 20 seconds/)).toBeVisible();
  await button(page, 'Compare the two filters').click();
  await expect(page.getByRole('row', { name: 'Pairs 2 1 1' })).toBeVisible();
  await expect(page.locator('.answer')).toHaveText([
    'I do not really know.',
    'At 12 Baker Street.',
  ]);
  const pairs = (await downloadFrom(button(page, 'Download Remove General'))).buffer.toString();
  expect(pairs).toMatch(
    /^\ufeffstart,end,row,question,answer.*\n12,12\.9,2,Where\?,At 12 Baker.*\n$/,
  );
  await expectAccessible(page);
});

test('the sample gives a trend, topics and a blind sample', async ({ page }) => {
  await openView(page, 'corpus');
  await expectAccessible(page);
  await button(page, 'Try the sample').click();
  await expectScored(page);
  await openTab(page, 'Compare');
  await page.getByLabel('Group by').selectOption('year');
  await expect(page.getByRole('columnheader', { name: 'For each year' })).toBeVisible();
  await button(page, 'Group by topic').click();
  const byTopic = page.getByRole('group', { name: 'Specificity by dominant topic' });
  await expect(byTopic.getByRole('rowheader')).toHaveText(Array(8).fill(/^\d\. \w+, /));
  await button(page, 'Rate a blind sample').click();
  await expect(page.getByRole('dialog')).not.toContainText(/0\.\d\d/);
  await page.getByRole('dialog').getByRole('button', { name: /^4/ }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByText('You have rated 1 sentence')).toBeVisible();
});

test('the preview corrects a file that cannot be guessed, and one bad file spoils no folder', async ({
  page,
}) => {
  await openView(page, 'corpus');
  // "Привет" in Windows-1251.
  const title = '\xcf\xf0\xe8\xe2\xe5\xf2';
  await chooseFile(
    page,
    'survey.csv',
    Buffer.from(`name;first;second\n${title};It was fine.;We met in Kazan.\n`, 'latin1'),
  );
  await expect(page.getByRole('alert')).toContainText('encoding');
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await expect(page.getByRole('cell', { name: 'Привет' })).toBeVisible();
  await expect(page.getByLabel('Separator')).toContainText('Semicolon (detected)');
  await page.getByLabel('Text column').selectOption('first');
  await expect(page.locator('td.text')).toHaveText('It was fine.');
  await expectAccessible(page);
  await page.getByLabel('Header row').fill('0');
  await expect(page.getByRole('cell', { name: 'first' })).toBeVisible();
  await button(page, 'Choose other files').click();

  const folder = test.info().outputPath('essays');
  mkdirSync(`${folder}/more`, { recursive: true });
  const files = {
    'a.txt': 'It rained.\nWe left.',
    'more/b.md': '# Title\n\nWe came back.',
    'c.docx': 'not a document',
    'd.png': '',
  };
  for (const [name, contents] of Object.entries(files))
    writeFileSync(`${folder}/${name}`, contents);
  await page.getByLabel('Folder', { exact: true }).setInputFiles(folder);
  await expect(page.getByText('Skipped 1 hidden or unsupported file: essays/d.png')).toBeVisible();
  await button(page, 'Score this corpus').click();
  await expect(page.getByText('4 sentences, 4 rows, 2 documents')).toBeVisible();
  await expect(page.getByText('essays/c.docx is damaged')).toBeVisible();
});
