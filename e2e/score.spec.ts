import type { Locator, Page } from '@playwright/test';
import { downloadFrom, expect, expectAccessible, test } from './fixtures';
import { cardOf, editorOf, EXACT, marksOf, openScore, paste, scoreOf, VAGUE } from './score-page';

const leastSpecific = (page: Page) =>
  page.getByRole('region', { name: 'Least specific sentences' }).getByRole('button');

test('the sample opens scored, explained and charted', async ({ page }) => {
  await openScore(page);
  await expect(page.getByText(/Scored on this device by general [0-9a-f]{12}/)).toBeVisible();
  await expect(page.getByText('Running on WebAssembly')).toBeVisible();
  await expect(page.getByText('Reference: μ 0.417, σ 0.227')).toBeVisible();

  const scores = await marksOf(page).evaluateAll((marks) =>
    marks.map((mark) => Number(mark.dataset.specificity)),
  );
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  expect(Number(await page.locator('.mean').textContent())).toBeCloseTo(mean, 1);

  await test.step('a click explains a sentence, and the arrow keys lead to the next', async () => {
    await page.getByText('In February a burst pipe').click();
    await expect(cardOf(page).locator('.raises').first()).toContainText(/February|340|docks/);
    await page.keyboard.press('ControlOrMeta+End');
    await expect(cardOf(page)).toContainText('Route 1 starts');
  });

  await test.step('the list leaves the heading out, and jumps to the sentence', async () => {
    await expect(leastSpecific(page).filter({ hasText: 'A year at the library' })).toHaveCount(0);
    await expect(leastSpecific(page).first()).toContainText(Math.min(...scores).toFixed(2));
    await leastSpecific(page).filter({ hasText: 'We did what we could.' }).click();
    await expect(page.locator('.heat.chosen')).toHaveText('We did what we could.');
    await expect(editorOf(page)).toBeFocused();
  });

  await test.step('choosing a bar highlights its sentences', async () => {
    const bin = Math.floor(scores[0] * 20);
    const bar = page.getByRole('toolbar').getByRole('button').nth(bin);
    await bar.press('Enter');
    const inBin = scores.filter((score) => Math.floor(score * 20) === bin);
    await expect(page.locator('.highlighted')).toHaveCount(inBin.length);
    await bar.click();
    await expect(page.locator('.highlighted')).toHaveCount(0);
  });

  await expectAccessible(page);
});

test('the keyboard alone reaches the settings, the text and its scores', async ({ page }) => {
  await openScore(page);
  const tabTo = async (target: Locator) => {
    for (
      let presses = 0;
      presses < 25 && !(await target.evaluate((each) => each.matches(':focus')));
      presses++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  const settings = page.getByRole('button', { name: 'Settings' });
  await tabTo(settings);
  await page.keyboard.press('Enter');
  await tabTo(page.getByLabel('System'));
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.keyboard.press('Escape');
  await expect(settings).toBeFocused();

  await tabTo(editorOf(page));
  await tabTo(page.getByRole('button', { name: 'Next sentence' }));
  await page.keyboard.press('Enter');
  await expect(cardOf(page)).toContainText('People seem to like the changes.');
  await expect(cardOf(page).getByRole('status')).toHaveText(/^0\.\d\d.*general/i);

  await expect(settings).not.toHaveCSS('transition-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(settings).toHaveCSS('transition-duration', '0s');
});

test('writing rescores in place, with paragraphs, caret and undo intact', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openScore(page);
  await editorOf(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(`${VAGUE}\n\n${EXACT}`);
  const before = await scoreOf(page, VAGUE);
  expect(await scoreOf(page, EXACT)).toBeGreaterThan(before + 0.2);

  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(' in Lisbon');
  await expect(cardOf(page)).toContainText('Before your edit');
  await page.keyboard.type(' on 9 June');
  const revised = 'Things went quite well for us in Lisbon on 9 June.';
  await expect(cardOf(page)).toContainText(revised);
  const after = await scoreOf(page, revised);
  expect(after).toBeGreaterThan(before);
  const [shownBefore, shownAfter] = await cardOf(page).locator('.score-badge').allTextContents();
  expect(Math.abs(Number(shownBefore) - before)).toBeLessThan(0.0051);
  expect(Math.abs(Number(shownAfter) - after)).toBeLessThan(0.0051);

  await page.getByRole('button', { name: 'Copy text' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${revised}\n\n${EXACT}`);
  const csv = await downloadFrom(page.getByRole('button', { name: 'Download CSV' }));
  const [header, first] = csv.buffer.toString().trim().split('\n');
  expect(header).toBe('sentence,words,specificity,note,model');
  expect(first).toMatch(/^Things .* June\.,11,0\.\d+,,[0-9a-f]{12}$/);
  expect(Number(first.split(',')[2])).toBeCloseTo(after, 3);

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(marksOf(page)).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(marksOf(page)).toHaveText([revised, EXACT]);
  await page.reload();
  await expect(marksOf(page)).toHaveText([revised, EXACT]);
});

test('what cannot be scored gets a reason and no number', async ({ page }) => {
  await openScore(page, '?backend=webgpu');
  await test.step('with no adapter, WebGPU falls back and says so', async () => {
    await expect(page.getByText('Running on WebAssembly')).toContainText('WebGPU is not available');
  });

  await paste(page, 'Die Bibliothek hat im letzten Jahr mehr Bücher verliehen als je zuvor. Top!');
  await expect(page.getByText('2 sentences do not look like English')).toBeVisible();
  await expect(marksOf(page)).toHaveCount(0);

  await paste(page, `${EXACT}\n\n\`\`\`js\nconst total = 4.2 * million;\n\`\`\``);
  await expect(marksOf(page)).toHaveText([EXACT]);
  await expect(cardOf(page)).toContainText('This is code');

  await paste(page, 'and then we went on '.repeat(4000));
  await expect(cardOf(page)).toContainText('too long to be one sentence');
});

test('in 50,000 words, an edit sends one sentence to the worker', async ({ page }) => {
  await page.addInitScript(() => {
    const sent: string[][] = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const sentences = message.argumentList?.[2]?.value?.sentences;
      if (sentences) sent.push(sentences);
      post.call(this, message, ...rest);
    };
    Object.assign(window, { sent });
  });
  await openScore(page);
  const lines = Array.from(
    { length: 5000 },
    (_, n) => `The ferry took ${n} people across the bay last week.`,
  );
  await paste(page, lines.map((line, n) => line + (n % 5 === 4 ? '\n\n' : ' ')).join(''));
  await expect(page.getByText('over 5,000 sentences')).toBeVisible();
  expect(await marksOf(page).count()).toBeLessThan(500);

  await page.evaluate('sent.length = 0');
  await page.keyboard.insertText(EXACT);
  await expect(page.getByText('over 5,001 sentences')).toBeVisible();
  expect(await page.evaluate('sent')).toEqual([[EXACT]]);

  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(VAGUE);
  await expect(editorOf(page)).toHaveText(VAGUE);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test('a tap brings the sentence’s card into view', async ({ page }) => {
    await openScore(page);
    await page.getByText('It has been a really good year').first().tap();
    await expect(cardOf(page)).toContainText('It has been a really good year');
    await expect(cardOf(page).getByText('Raised by')).toBeInViewport();
  });
});
