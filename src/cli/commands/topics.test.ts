import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseJsonLines, runCommand, scratchFolder } from '../../../test/command';
import { plantedDocuments, THEMES } from '../../../test/planted-topics';
import { sharedPath, withoutSharedData } from '../../../test/shared-data';

const corpus = ['text', ...plantedDocuments(), 'It is what it is.'].join('\n');

test('fits and saves the same model on one thread and on several', async () => {
  const cwd = scratchFolder({ 'talk.csv': corpus });
  const fit = (...more: string[]) =>
    runCommand(['topics', 'talk.csv', '--topics', '4', ...more], { cwd });
  const { stdout, stderr } = await fit(
    '--jobs',
    '3',
    '-o',
    'three',
    '--json',
    '--documents',
    'rows.jsonl',
  );
  const listed = await fit('--jobs', '1', '-o', 'one');

  const summary = JSON.parse(stdout);
  expect(summary).toMatchObject({ tokens: 120 * 28, sweeps: 300, seconds: expect.any(Number) });
  expect(summary.perplexity).toBeLessThan(summary.unigramPerplexity / 2);
  expect(
    summary.topics.map(({ words }: { words: string[] }) => words.slice(0, 8).sort()).sort(),
  ).toEqual(THEMES.map((words) => words.toSorted()).sort());
  expect(listed.stdout).toContain(summary.topics[3].words.join(' '));
  expect(readFileSync(join(cwd, 'one'))).toEqual(readFileSync(join(cwd, 'three')));

  expect(stderr).toMatch(/1 of 121 documents: no words left/);
  const rows = parseJsonLines(readFileSync(join(cwd, 'rows.jsonl'), 'utf8'));
  expect(rows[120]).toMatchObject({
    row: 121,
    topic: null,
    note: expect.stringMatching(/no words/),
  });
});

test.each([
  [['--topics', '200'], 1, /more topics than documents/],
  [['--stop-list', 'all.txt'], 1, /No words are left after the stop list/],
  [['--document-column', 'chat'], 1, /Column "chat" not found/],
  [['--topics', '1'], 2, /from 2 to 500/],
])('%j fails with a message and leaves no file', async (flags, status, message) => {
  const cwd = scratchFolder({ 'talk.csv': corpus, 'all.txt': corpus });
  const result = await runCommand(['topics', 'talk.csv', '-o', 'model', ...flags], { cwd });
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd).sort()).toEqual(['all.txt', 'talk.csv']);
});

test.skipIf(withoutSharedData)('finds the boundaries of segments.tsv', async () => {
  const { stdout } = await runCommand(['topics', sharedPath('data/topics/segments.tsv'), '--json']);
  expect(JSON.parse(stdout).pk).toBeLessThanOrEqual(0.17);
});
