import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/command';
import '../../test/localhost-only.js';
import { startServer } from '../../test/mirror';
import { addressOf, obtain } from './download';

const FILE = {
  repository: 'ann/letters',
  commit: 'c0ffee',
  path: 'data/abc.txt',
  // The standard's own example: the SHA-256 of "abc".
  sha256: 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
};
const COPY = 'ann/letters/data/abc.txt';
const text = (bytes) => new TextDecoder().decode(bytes);

test("GitHub's address names the commit, and a mirror's does not", () => {
  expect(addressOf(FILE)).toBe('https://raw.githubusercontent.com/ann/letters/c0ffee/data/abc.txt');
  expect(addressOf(FILE, 'http://127.0.0.1/copy/')).toBe(`http://127.0.0.1/copy/${COPY}`);
  expect(addressOf(FILE, 'copy')).toBe(join('copy', COPY));
});

test('a verified file is downloaded once, and again only if its copy is damaged', async () => {
  const { url, requests } = await startServer((_, response) => response.end('abc'));
  const cache = scratchFolder();
  expect(text(await obtain(FILE, cache, url))).toBe('abc');
  expect(text(await obtain(FILE, cache, url))).toBe('abc');
  expect(requests).toEqual([`/${COPY}`]);

  writeFileSync(join(cache, COPY), 'ab');
  expect(text(await obtain(FILE, cache, url))).toBe('abc');
  expect(requests).toHaveLength(2);
  expect(readFileSync(join(cache, COPY), 'utf8')).toBe('abc');
});

test("one checkout's cache serves as a folder to fetch from", async () => {
  const { url } = await startServer((_, response) => response.end('abc'));
  const folder = scratchFolder();
  await obtain(FILE, folder, url);
  expect(text(await obtain(FILE, scratchFolder(), folder))).toBe('abc');
});

test('a file that a folder lacks is named', async () => {
  await expect(obtain(FILE, scratchFolder(), scratchFolder())).rejects.toThrow(
    /^Cannot read .*abc\.txt: there is no such file/,
  );
});

test.each([
  ['other contents', (response) => response.end('abd'), /abc\.txt is not the pinned file.*ba7816/],
  ['a missing file', (response) => response.writeHead(404).end(), /abc\.txt: .* answered 404/],
  ['no answer', (response) => response.destroy(), /^Cannot download .*abc\.txt: other side closed/],
  [
    'half an answer',
    (response) =>
      response.writeHead(200, { 'content-length': 3 }).write('a', () => response.destroy()),
    /^Cannot download .*abc\.txt: other side closed/,
  ],
])('%s is refused, and nothing is kept', async (_, answer, message) => {
  const { url } = await startServer((_, response) => answer(response));
  const cache = scratchFolder();
  await expect(obtain(FILE, cache, url)).rejects.toThrow(message);
  expect(readdirSync(cache)).toEqual([]);
});
