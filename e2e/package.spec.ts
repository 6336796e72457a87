import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { installPackage } from '../test/package';
import { expect, test } from './fixtures';

const SCRIPT = `
  import { comparePair, loadModel, scoreText } from 'particulars';
  const [first, second] = await scoreText(await loadModel(), 'Acme paid $4.2 million on 3 May. It was fine.');
  const { direction } = await comparePair({ a: 'I need a room.', b: 'I need a double room in Leeds for 3 nights.' });
  document.body.textContent = [first.specificity > second.specificity, direction.moreSpecific].join();
`;

test("the API works in someone else's bundle, which copies the models by itself", async ({
  page,
}, testInfo) => {
  const folder = testInfo.outputPath();
  mkdirSync(folder, { recursive: true });
  const root = installPackage(folder);
  writeFileSync(join(root, 'index.html'), `<body><script type="module">${SCRIPT}</script></body>`);
  const config = { root, configFile: false, logLevel: 'error' } as const;
  await build(config);
  const server = await preview({ ...config, preview: { port: 0 } });
  try {
    await page.goto(server.resolvedUrls!.local[0]);
    await expect(page.locator('body')).toHaveText('true,b');
  } finally {
    await server.close();
  }
});
