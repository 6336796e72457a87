import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseJsonLines, runCommand, scratchFolder } from '../../../test/command';
import {
  expectRefusal,
  ratedCsv,
  ratedSentences,
  SECRET,
  TINY_RUN,
} from '../../../test/training-data';
import { nodeAssets } from '../../platform/node';
import { loadBundledModel } from '../../specificity/bundled';
import { encodeModel, identify } from '../../specificity/model-file';
import { hashRatings } from '../../specificity/ratings';

test('measures the scores that `score` gives, beside word count', async () => {
  const rated = [
    { text: 'It was sort of like that in a way and so on.', rating: 0 },
    { text: 'The soup was cold.', rating: 0.5 },
    { text: 'Acme paid $4.2 million on 3 May.', rating: 1 },
  ];
  const cwd = scratchFolder({ 'rated.csv': ratedCsv(rated) });
  const [evaluated, scored] = await Promise.all([
    runCommand(['evaluate', 'rated.csv', '--json'], { cwd }),
    runCommand(['score', 'rated.csv', '--unit', 'row', '--format', 'jsonl'], { cwd }),
  ]);
  const records = parseJsonLines(scored.stdout);
  const [vague, plain, exact] = records.map(({ specificity }) => specificity);
  expect(JSON.parse(evaluated.stdout)).toEqual({
    n: 3,
    spearman: 1,
    kendall: 1,
    mae: expect.closeTo((vague + Math.abs(plain - 0.5) + (1 - exact)) / 3, 3),
    // The lengths rank 3, 1, 2: Σd² is 6, and one pair of three agrees.
    length: { spearman: expect.closeTo(1 - 36 / 24), kendall: expect.closeTo(-1 / 3) },
    model: records[0].model,
  });
});

test('a rating that was trained on is not used to evaluate', async () => {
  const cwd = scratchFolder({
    'corpus.csv': ratedCsv(ratedSentences(60, 100)),
    'trained.csv': ratedCsv(ratedSentences(12)),
    'all.csv': ratedCsv(ratedSentences(20)).toLowerCase(),
  });
  const run = (line, ...more) => runCommand([...line.split(' '), ...more], { cwd });
  await run('adapt corpus.csv --ratings trained.csv -o mine', ...TINY_RUN);
  expect(readFileSync(join(cwd, 'mine'), 'latin1')).not.toMatch(new RegExp(SECRET, 'i'));

  const some = await run('evaluate all.csv --model mine');
  expect(some.stdout).toContain('on 8 rated sentences');
  expect(some.stderr).toMatch(/ratings left out.*: 12\./);
  expect(await run('evaluate trained.csv --model mine')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Evaluate it on others'),
  });
});

test("a look at a model's own source is warned of", async () => {
  const rated = ratedSentences(4);
  const general = await loadBundledModel(nodeAssets, 'general');
  const summary = { ...general.summary, sourceHashes: hashRatings(rated.slice(1)) };
  const cwd = scratchFolder({
    'rated.csv': ratedCsv(rated),
    mine: encodeModel(identify({ ...general, summary })),
  });
  const { stderr } = await runCommand(['evaluate', 'rated.csv', '--model', 'mine'], { cwd });
  expect(stderr).toMatch(/in the model's training data.*: 3\./);
});

test('ratings that do not vary give a warning, and null for a correlation', async () => {
  const input = ratedCsv(ratedSentences(4).map(({ text }) => ({ text, rating: 0.1 })));
  const cwd = scratchFolder({ 'flat.csv': input });
  const { stdout, stderr } = await runCommand(['evaluate', 'flat.csv', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ n: 4, spearman: null, kendall: null });
  expect(stderr).toContain('scores and ratings that vary');
});

test('a damaged model: a message and no file', async () => {
  const files = { 'rated.csv': ratedCsv(ratedSentences(4)), 'cut.model': 'particulars model 1\n{' };
  await expectRefusal(
    ['evaluate', 'rated.csv', '--model', 'cut.model'],
    files,
    /cut\.model is damaged/,
  );
});
