import type { Request } from '@playwright/test';
import { dropCorpus, keepAs, RATED, setAdvanced } from './adapt-page';
import { button, downloadFrom, dropFiles, expect, goTo, test } from './fixtures';
import { openScore, paste, scoreOf } from './score-page';

const MARKER = 'Zanzibarquux';
const SENTENCES = RATED.map(({ text }) => text.replace('.', ` in ${MARKER}.`));
const TABLE = ['document,text,translation']
  .concat(SENTENCES.map((text, index) => `${index >> 1},${text},${MARKER} ${index % 40}`))
  .join('\n');

// Service workers are blocked here, so no policy binds the workers: they must behave unforced.
test('a whole tour sends nothing anywhere', async ({ page, context, baseURL }) => {
  const requests: Request[] = [];
  const sockets: string[] = [];
  context.on('request', (request) => requests.push(request));
  page.on('websocket', (socket) => sockets.push(socket.url()));
  const expectMarkerIn = async (name: string) =>
    expect((await downloadFrom(button(page, name))).buffer.toString()).toContain(MARKER);

  await openScore(page);
  await paste(page, SENTENCES[0]);
  await scoreOf(page, SENTENCES[0]);
  await expectMarkerIn('Download CSV');

  await goTo(page, 'Adapt');
  await setAdvanced(page, { 'Steps, at least': 2, 'Batch size': 4 });
  await dropCorpus(page, SENTENCES.join('\n'));
  await keepAs(page, MARKER);

  await goTo(page, 'Corpus');
  await dropFiles(page.locator('.drop-zone'), { [`${MARKER}.csv`]: TABLE });
  await button(page, 'Score this corpus').click();
  await button(page, 'Export').click();
  await expectMarkerIn('Download scores');
  await page.keyboard.press('Escape');

  await goTo(page, 'Paraphrases');
  await page.getByLabel('A whole corpus').check();
  await dropFiles(page.locator('.drop-zone'), { [`${MARKER}.csv`]: TABLE });
  await button(page, 'Use this corpus').click();
  await button(page, 'Fit topics').click();
  await expectMarkerIn('Export pairs as CSV');

  const addresses = requests.map((request) => request.url());
  // Only workers fetch these, which shows that their requests are seen too.
  expect(addresses.join()).toContain('words.vectors');
  expect(addresses.join()).toContain('gibbs.wasm');
  expect(addresses.filter((address) => !address.startsWith(baseURL!))).toEqual([]);
  expect(sockets).toEqual([]);
  for (const request of requests) {
    expect(request.method()).toBe('GET');
    expect(JSON.stringify([request.url(), request.headers()])).not.toMatch(new RegExp(MARKER, 'i'));
  }
});

test('the policy stops inline scripts and other origins', async ({ page, baseURL, faults }) => {
  await page.goto('./#/adapt');
  // The same test server, under a name that makes it another origin.
  const elsewhere = baseURL!.replace('localhost', '127.0.0.1');
  await page.evaluate(async (address) => {
    const script = document.createElement('script');
    script.textContent = 'window.ran = true';
    document.body.append(script);
    await fetch(address, { mode: 'no-cors' }).catch(() => {});
  }, elsewhere);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await expect.poll(() => faults.join()).toMatch(/script-src[^]*connect-src/);
  faults.length = 0;
});
