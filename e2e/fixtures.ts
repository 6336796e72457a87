import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { findBrowser, NO_BROWSER } from '../scripts/find-browser';

export { expect };

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Skips by name without a browser, and fails on an uncaught error or a breach of the policy. */
export const test = base.extend<{ needsBrowser: void; faults: string[] }>({
  needsBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use, testInfo) => {
      testInfo.skip(!findBrowser(), NO_BROWSER);
      await use();
    },
    { auto: true },
  ],
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('console', (message) => {
        if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function openView(page: Page, view: string, query = '') {
  await page.goto(`./${query}#/${view}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

/** Follows a link of the navigation bar, without reloading. */
export async function goTo(page: Page, view: string) {
  await page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: view }).click();
}

/** Clicks a button and returns the file that it downloads. */
export async function downloadFrom(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

/** Drags text files, given as `{ name: contents }`, onto an element. */
export async function dropFiles(target: Locator, files: Record<string, string>) {
  const dataTransfer = await target.page().evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, contents] of entries) transfer.items.add(new File([contents], name));
    return transfer;
  }, Object.entries(files));
  await target.dispatchEvent('drop', { dataTransfer });
}

/** axe finds nothing serious in either theme, and nothing sticks out at a phone's width. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`));
    expect(serious).toEqual([]);
  }
  const desktop = page.viewportSize()!;
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.setViewportSize(desktop);
}
