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
import { nodeAssets } from '../../platform/node';
import { decodeModel } from '../../specificity/model-file';

const corpusOf = (rated) => ['text', ...rated.map(({ text }) => text)].join('\n');
const SENTENCES = ratedSentences(60);
const CORPUS = corpusOf(SENTENCES);
const ADAPT = ['adapt', 'corpus.csv', ...TINY_RUN];

test('the seed decides the file, which names its parent and holds none of the text', async () => {
  const parent = await nodeAssets.read('models/general.model');
  const adapt = async (seed) => {
    const cwd = scratchFolder({ 'corpus.csv': CORPUS, 'parent.model': parent });
    const { stderr } = await runCommand(
      [...ADAPT, '--model', 'parent.model', '--seed', seed, '-o', 'out'],
      { cwd },
    );
    expect(stderr).toContain('The scores have changed.');
    return readFileSync(join(cwd, 'out'));
  };
  const [first, again] = await Promise.all(['5', '5'].map(adapt));
  expect(first.equals(again)).toBe(true);
  expect(first.toString('latin1')).not.toMatch(new RegExp(`${SECRET}|flour`, 'i'));

  const [model, start] = [first, parent].map((bytes) => decodeModel(bytes, 'out'));
  expect(model).toMatchObject({ parent: start.id, settings: { seed: 5 } });
  expect(model.summary).toMatchObject({ method: 'adapted', labelled: 0, ratingHashes: [] });
  expect(model.weights.some((weight, at) => weight !== start.weights[at])).toBe(true);
});

test.each([
  ['an empty corpus', '', /corpus\.csv is empty/],
  ['a tiny corpus', corpusOf(SENTENCES.slice(0, 3)), /too small.* at least 50 .* it has 3\./],
  ['one sentence repeated', corpusOf(Array(80).fill(SENTENCES[0])), /has 1 .*79 as a repeat/],
])('%s: a message and no file', async (_, corpus, message) => {
  await expectRefusal(ADAPT, { 'corpus.csv': corpus }, message);
});

test('ratings out of range: a message and no file', async () => {
  const files = { 'corpus.csv': CORPUS, 'rated.csv': ratedCsv(SENTENCES) };
  const flags = ['--ratings', 'rated.csv', '--scale', '1-5'];
  await expectRefusal([...ADAPT, ...flags], files, /rated\.csv, row 1: .* out of range/);
});

test('a loss that turns NaN: a message and no file', async () => {
  const flags = set({ learningRate: 1e6, steps: 10 });
  await expectRefusal([...ADAPT, ...flags], { 'corpus.csv': CORPUS }, /no longer a number \(NaN\)/);
});
