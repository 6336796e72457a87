import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, scratchFolder } from '../../../test/command';
import {
  expectRefusal,
  ratedCsv,
  ratedSentences,
  SECRET,
  set,
  TINY_RUN,
} from '../../../test/training-data';
import { decodeModel } from '../../specificity/model-file';

const RATED = ratedSentences(20);
const FILES = { 'rated.csv': ratedCsv(RATED), 'target.csv': ratedCsv(ratedSentences(60, 100)) };

async function train(...flags) {
  const cwd = scratchFolder(FILES);
  const result = await runCommand(
    ['train', 'rated.csv', ...TINY_RUN, ...flags, '-o', 'mine.model'],
    { cwd },
  );
  expect(result).toMatchObject({ status: 0, stdout: '' });
  const bytes = readFileSync(join(cwd, 'mine.model'));
  return { bytes, model: decodeModel(bytes, 'mine.model') };
}

test('the seed decides the file, which holds none of the text', async () => {
  const [first, again, other] = await Promise.all(
    ['5', '5', '6'].map((seed) => train('--seed', seed)),
  );
  expect(first.bytes.equals(again.bytes)).toBe(true);
  expect(first.model.weights.slice(0, 9)).not.toEqual(other.model.weights.slice(0, 9));
  expect(first.model).toMatchObject({
    name: 'mine',
    parent: null,
    settings: { seed: 5 },
    summary: { method: 'trained', steps: 3, labelled: 20, unlabelled: 0 },
  });
  expect(first.bytes.toString('latin1')).not.toMatch(new RegExp(`${SECRET}|flour`, 'i'));
});

test("the paper's full variant learns from the target with all three losses", async () => {
  const flags = '--variant se+ad --regulariser kl --no-noise --target target.csv'.split(' ');
  const { settings, summary } = (await train(...flags, ...set({ warmUpEpochs: 0 }))).model;
  expect(settings).toMatchObject({ regulariser: 'kl', vectorNoise: 0, deletion: 0 });
  expect(summary.unlabelled).toBeGreaterThanOrEqual(50);
  expect(Object.keys(summary.losses).filter((name) => summary.losses[name] > 0)).toHaveLength(3);
});

test.each([
  ['no rows', [], /rated\.csv has a header .* but no rows/],
  ['too few rows', RATED.slice(0, 3), /at least 10 different rated sentences, and there are 3/],
  ['one sentence', RATED.map((row) => ({ ...row, text: 'Fine.' })), /and there are 1/],
  ['one rating', RATED.map((row) => ({ ...row, rating: 0.5 })), /same rating/],
  [
    'a label out of range',
    RATED.with(1, { ...RATED[1], rating: 4 }),
    /row 2: .*"4" is out of range/,
  ],
])('%s: a message and no file', async (_, rated, message) => {
  await expectRefusal(
    ['train', 'rated.csv', ...TINY_RUN],
    { 'rated.csv': ratedCsv(rated) },
    message,
  );
});

test.each([
  [['--variant', 'se+a'], /Name it with --target/],
  [set({ speed: 9 }), /The names are: seed, /],
])('%j is a bad call', async (flags, message) => {
  const result = await runCommand(['train', 'rated.csv', ...flags, '-o', 'out'], {
    cwd: scratchFolder(FILES),
  });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
