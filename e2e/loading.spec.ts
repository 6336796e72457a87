import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, openView, test } from './fixtures';
import { editorOf, marksOf } from './score-page';

const builtFile = (url: string) => readFileSync(`dist/app/assets/${url.split('/').pop()}`);

test('the text is on screen within 200 kB of JavaScript, and the model follows', async ({
  page,
  context,
}) => {
  const scripts: string[] = [];
  context.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/*.model', async (route) => released.then(() => route.continue()));

  await openView(page, 'score');
  await expect(editorOf(page)).toContainText('A year at the library');
  await expect(page.getByRole('progressbar')).toBeVisible();
  const gzipped = scripts.reduce((size, url) => size + gzipSync(builtFile(url)).length, 0);
  expect(gzipped).toBeLessThan(200_000);

  release();
  await expect(marksOf(page).first()).toBeVisible();
  const hasShaders = (file: string) => builtFile(file).includes('@workgroup_size');
  expect(readdirSync('dist/app/assets').some(hasShaders)).toBe(true);
  expect(scripts.filter(hasShaders)).toEqual([]);
});
