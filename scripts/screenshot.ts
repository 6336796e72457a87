// Takes the README's picture from the built app: run `npm run build` first.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser, NO_BROWSER } from './find-browser';

const PICTURE = 'docs/images/score.png';

const executablePath = findBrowser();
if (!executablePath) throw new Error(NO_BROWSER);

const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 950 },
    deviceScaleFactor: 1.5,
    colorScheme: 'light',
  });
  await page.goto(server.resolvedUrls!.local[0]);
  await page.getByText('Raised by').waitFor();
  await page.locator('.histogram-bar').first().waitFor();
  await page.screenshot({ path: PICTURE });
  console.log(`Wrote ${PICTURE}.`);
} finally {
  await browser.close();
  await server.close();
}
