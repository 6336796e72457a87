import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test/command';
import { serveFolder, startServer } from '../test/mirror';
import { sharedPath, withoutSharedData } from '../test/shared-data';
import { DataFolder, FETCHED_DATA } from './data/folder';

const SCRIPT = [
  ...['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href],
  ...['--import', new URL('../test/localhost-only.js', import.meta.url).href],
  fileURLToPath(new URL('./fetch-data.ts', import.meta.url)),
];

const fetchData = (cwd, from) =>
  new Promise((resolve) =>
    execFile(process.execPath, [...SCRIPT, '--from', from], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

test.skipIf(withoutSharedData)('makes the tables that the models were trained on', async () => {
  const { url, requests } = await serveFolder(sharedPath('data/upstream'));
  const cwd = scratchFolder();
  const { status, stdout, stderr } = await fetchData(cwd, url);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(requests).toHaveLength(14);

  const notFetched = ['reflections.csv', 'web-paragraphs.json'];
  expect(stdout).toContain(`does not fetch ${notFetched.join(', ')} or topics/.`);
  const files = readdirSync(join(cwd, FETCHED_DATA, 'specificity'));
  expect([...files, ...notFetched].sort()).toEqual(
    readdirSync(sharedPath('data/specificity')).sort(),
  );
  const [fetched, shared] = [join(cwd, FETCHED_DATA), sharedPath('data')].map(
    (path) => new DataFolder(path),
  );
  for (const name of files.map((file) => file.replace('.csv', ''))) {
    const [actual, expected] = await Promise.all([fetched.table(name), shared.table(name)]);
    expect(actual.columns, name).toEqual(expected.columns);
    expect(actual.rows.length, name).toBe(expected.rows.length);
    // A failure shows one row, and not a comparison of 50,000.
    const at = actual.rows.findIndex((row, at) => row.join('\0') !== expected.rows[at].join('\0'));
    expect(actual.rows[at], `${name}, row ${at + 1}`).toEqual(expected.rows[at]);
  }
});

test('a failure gives one line, status 1 and no file', async () => {
  const { url } = await startServer((_, response) => response.end('Sign in first.'));
  const cwd = scratchFolder();
  const { status, stderr } = await fetchData(cwd, url);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*data\.txt is not the pinned file.*\n$/);
  expect(readdirSync(cwd)).toEqual([]);
});
