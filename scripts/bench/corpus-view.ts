/** Loads, scores and scrolls a large corpus in the built app, watching the main thread and memory. */
import { chromium, type Browser, type Page } from '@playwright/test';
import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { serveFolder } from '../../src/cli/server';
import { Random } from '../../src/stats/random';
import { findBrowser, NO_BROWSER } from '../find-browser';

interface Figures {
  /** From the click on "Score this corpus" to the last score. */
  seconds: number;
  /** From choosing the file to the end. Browsers report tasks from 50 ms, so 0 means none that long. */
  longestTaskMs: number;
  /** The resident memory of the largest renderer process, which holds the page and its workers. */
  peakMegabytes: number;
}

const SENTENCES = 100_000;
const WORDS_A_SENTENCE = { least: 6, most: 30 };
const SCROLL_STEPS = 60;

export async function measureCorpusView(folder: string): Promise<void> {
  const file = join(folder, 'corpus.csv');
  await writeFile(file, await syntheticCorpus(SENTENCES));
  console.table({ 'one worker': await measure(file, 1), 'two workers': await measure(file, 2) });
}

async function measure(file: string, cores: number): Promise<Figures> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  const server = await serveFolder('dist/app', 0);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    await page.addInitScript(
      `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores} })`,
    );
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/corpus`);
    await page.getByRole('button', { name: 'Choose files' }).waitFor();
    const tasks = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) => {
        durations.push(...list.getEntries().map(({ duration }) => duration));
      }).observe({ type: 'longtask' });
      return durations;
    });
    const work = loadScoreAndScroll(page, file, SENTENCES);
    const [seconds, peakMegabytes] = await Promise.all([work, peakMemory(browser, work)]);
    return {
      seconds: Number(seconds.toFixed(1)),
      longestTaskMs: Math.max(...(await tasks.jsonValue())),
      peakMegabytes: Math.round(peakMegabytes),
    };
  } finally {
    await browser.close();
    server.close();
  }
}

/** One sentence a row, which is the most rows it can be. Each is a seeded draw of the sample's words. */
async function syntheticCorpus(rows: number): Promise<string> {
  const sample = await readFile('public/samples/state-of-the-union.csv', 'utf8');
  const words = sample.match(/(?<= )[a-z]{2,}(?= )/g) ?? [];
  const random = new Random(1);
  const { least, most } = WORDS_A_SENTENCE;
  const lines = Array.from({ length: rows }, (_, row) => {
    const text = Array.from(
      { length: least + random.below(most - least) },
      () => words[random.below(words.length)],
    );
    return `${row + 1},${1 + random.below(5)},The ${text.join(' ')}.\n`;
  });
  return `id,stars,text\n${lines.join('')}`;
}

async function loadScoreAndScroll(page: Page, file: string, sentences: number): Promise<number> {
  await page.getByLabel('Files', { exact: true }).setInputFiles(file);
  await page.getByRole('button', { name: 'Score this corpus' }).click();
  const start = performance.now();
  const table = page.getByRole('grid');
  await page.getByText(`${sentences.toLocaleString('en')} sentences,`).waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  const seconds = (performance.now() - start) / 1000;
  if (await page.getByRole('button', { name: 'Score the rest' }).count()) {
    throw new Error('Scoring stopped before the end.');
  }

  await page.getByRole('button', { name: 'Score', exact: true }).click();
  await page.locator('[aria-sort] >> text=Score').waitFor();
  await table.hover();
  const height = await table.evaluate(({ scrollHeight }) => scrollHeight);
  for (const distance of [300, height / SCROLL_STEPS]) {
    for (let step = 0; step < SCROLL_STEPS; step++) await page.mouse.wheel(0, distance);
  }
  await page.locator(`[aria-rowindex="${sentences + 1}"]`).waitFor();
  await page.getByText('Saved in this browser').waitFor();
  return seconds;
}

async function peakMemory(browser: Browser, until: Promise<unknown>): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const ended = Promise.allSettled([until]).then(() => true);
  let peak = 0;
  do {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const pages = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', pages.join(',')]);
    for (const kibibytes of stdout.trim().split(/\s+/))
      peak = Math.max(peak, (Number(kibibytes) * 1024) / 1e6);
  } while (!(await Promise.race([ended, sleep(200, false)])));
  return peak;
}
