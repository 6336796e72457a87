import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { setAdvanced } from './adapt-page';
import { button, expect, goTo, test } from './fixtures';
import { editorOf, EXACT, expectSavedDraft, marksOf, paste } from './score-page';

test.use({ serviceWorkers: 'allow' });

/** A host of the test's own, to publish a release on and then switch off. */
async function hostCopyOfApp(folder: string) {
  cpSync('dist/app', folder, { recursive: true });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/particulars/',
    build: { outDir: folder },
    preview: { port: 0 },
  });
  return { address: server.resolvedUrls!.local[0], close: () => server.close() };
}

function publishNewRelease(folder: string) {
  appendFileSync(join(folder, 'index.html'), '<meta name="release" content="next">');
  const worker = join(folder, 'service-worker.js');
  const entry = /"revision":"\w+","url":"index.html"/;
  expect(readFileSync(worker, 'utf8')).toMatch(entry);
  writeFileSync(
    worker,
    readFileSync(worker, 'utf8').replace(entry, '"revision":"next","url":"index.html"'),
  );
}

test('after one visit the app updates without losing work, and needs no network', async ({
  page,
  context,
  faults,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  const host = await hostCopyOfApp(folder);
  await page.goto(host.address);
  await expect(marksOf(page).first()).toBeVisible();
  await paste(page, EXACT);
  await expectSavedDraft(page, EXACT);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

  await test.step('it can be installed', async () => {
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  await test.step('an update waits to be asked for', async () => {
    publishNewRelease(folder);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(page, 'Update now')).toBeVisible();
    await expect(page.locator('meta[name=release]')).toHaveCount(0);
    await button(page, 'Update now').click();
    await expect(page.locator('meta[name=release]')).toHaveCount(1);
    await expect(editorOf(page)).toHaveText(EXACT);
  });

  await test.step('the policy binds workers too, though the host sends no header', async () => {
    await expect(marksOf(page)).toHaveText([EXACT]);
    // The test's other server: alive, and another origin.
    const elsewhere = testInfo.project.use.baseURL!;
    const outcome = await page
      .workers()
      .at(-1)!
      .evaluate(
        (url) =>
          fetch(url, { mode: 'no-cors' }).then(
            () => 'reached',
            () => 'refused',
          ),
        elsewhere,
      );
    expect(outcome).toBe('refused');
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes(elsewhere)));
  });

  await host.close();
  await page.goto(`${host.address}?backend=wasm#/score`);
  await expect(marksOf(page)).toHaveText([EXACT]);
  await goTo(page, 'Adapt');
  await setAdvanced(page, { 'Steps, at least': 2, 'Batch size': 4 });
  await button(page, 'Try the sample').click();
  await button(page, 'Adapt to this text').click();
  await expect(button(page, 'Keep this model')).toBeVisible();
  for (const view of ['Corpus', 'Paraphrases']) {
    await goTo(page, view);
    await expect(page).toHaveTitle(new RegExp(view));
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
});
