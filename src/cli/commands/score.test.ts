import { execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import {
  COMMAND,
  parseJsonLines,
  runCommand,
  scratchFolder,
  startCommand,
} from '../../../test/command';

const REVIEWS = `id,comment,note
007,Acme paid $4.2 million on 3 May. It was fine.,first
008,,second
009,Это предложение написано по-русски.,third
`;
const manyRows = (count: number) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    text: `Bus ${id} left at noon, in the rain. We walked.`,
  }));
const manyAsCsv = (count: number) =>
  `id,text\n${manyRows(count)
    .map(({ id, text }) => `${id},"${text}"\n`)
    .join('')}`;

async function records(args: string[], options: Parameters<typeof runCommand>[1]) {
  const { status, stdout, stderr } = await runCommand(
    ['score', ...args, '--format', 'jsonl'],
    options,
  );
  expect(status, stderr).toBe(0);
  return { records: parseJsonLines(stdout), stderr };
}

test('a record for each sentence, and one for a row that cannot be scored', async () => {
  const { records: all, stderr } = await records(['-'], { input: REVIEWS });
  expect(Object.keys(all[0]).join()).toBe(
    'id,comment,note_1,row,sentence,words,specificity,note,model',
  );
  expect(all).toMatchObject([
    { id: '007', note_1: 'first', row: 1, sentence: 'Acme paid $4.2 million on 3 May.', note: '' },
    { id: '007', row: 1, sentence: 'It was fine.', words: 3 },
    { id: '008', row: 2, specificity: null, note: 'no text' },
    { id: '009', row: 3, specificity: null, note: 'not English' },
  ]);
  expect(all[0].specificity).toBeGreaterThan(all[1].specificity);
  expect(stderr).toBe('');

  const { records: summary } = await records(['-', '--summary'], { input: REVIEWS });
  expect(summary.map(({ sentences }) => sentences)).toEqual([2, 0, 1]);
  expect(summary[0].specificity).toBeCloseTo((all[0].specificity + all[1].specificity) / 2, 5);
});

test('--unit row scores each line whole, and warns of long ones', async () => {
  const input = `${'The ferry left late. '.repeat(40)}\nIt rained. We left.\n`;
  const { records: all, stderr } = await records(['-', '--unit', 'row'], { input });
  expect(all.map(({ words }) => words)).toEqual([160, 4]);
  expect(stderr).toContain('far longer than sentences');
});

test('a folder: each file is named, and a bad one is reported', async () => {
  const cwd = scratchFolder({
    'a.md': '# Tides\n\n```\ncode\n```',
    'b.txt': '',
    '.hidden.txt': 'No.',
  });
  mkdirSync(join(cwd, 'more'));
  writeFileSync(join(cwd, 'more/c.jsonl'), '{"text": "It rained."}\n{"text": "It fr');
  const { records: all, stderr } = await records(['.'], { cwd });
  expect(all).toMatchObject([
    { file: 'a.md', row: 1, sentence: 'Tides' },
    { file: join('more', 'c.jsonl'), row: 1, sentence: 'It rained.' },
  ]);
  expect(stderr).toMatch(/b\.txt is empty[^]*c\.jsonl: line 2 /);
});

test.each([
  [1, ['missing.csv'], 'Cannot read missing.csv: there is no such file'],
  [1, ['a.csv', '--column', 'txt'], 'Column "txt" not found in a.csv'],
  [1, ['a.csv', '--model', 'best'], 'Model "best" not found'],
  [1, ['a.csv', '--model', 'a.csv'], 'a.csv is not a Particulars'],
  [1, ['a.csv', '-o', 'no/folder.csv'], 'Cannot write no/folder.csv'],
  [2, [], 'missing required argument'],
  [2, ['a.csv', '--jobs', '0'], 'It must be a whole number'],
  [2, ['a.csv', '--unit', 'word'], 'Allowed choices are sentence, row'],
  [2, ['a.csv', '-o', './a.csv'], 'is also the input'],
])('status %i for %j', async (status, args, message) => {
  const result = await runCommand(['score', ...args], { cwd: scratchFolder({ 'a.csv': REVIEWS }) });
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});

describe('output', () => {
  test('-o writes just that file, in the format that its name says', async () => {
    const cwd = scratchFolder();
    const { stdout } = await runCommand(['score', '-', '-o', 'out.tsv'], {
      cwd,
      input: 'It rained.',
    });
    expect([stdout, readdirSync(cwd)]).toEqual(['', ['out.tsv']]);
    expect(readFileSync(join(cwd, 'out.tsv'), 'utf8')).toMatch(
      /^\ufeffrow\tsentence\t.*\n1\tIt rained\.\t2\t0\./,
    );
  });

  test('Ctrl-C leaves the old file as it was, and no other', async () => {
    const cwd = scratchFolder({ 'out.csv': 'old' });
    const child = startCommand(['score', '-', '-o', 'out.csv'], cwd);
    child.stdin.write(manyAsCsv(20_000));
    await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(2), { timeout: 60_000 });
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
    expect(child.stderr.read()).toBeNull();
    expect([readdirSync(cwd), readFileSync(join(cwd, 'out.csv'), 'utf8')]).toEqual([
      ['out.csv'],
      'old',
    ]);
  });

  test('results come before the input ends, and a closed pipe stops it quietly', async () => {
    const child = startCommand(['score', '-']);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    child.stdin.write(manyAsCsv(20_000));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
  });
});

describe('spreading the work changes nothing', () => {
  test('--jobs', async () => {
    const input = manyAsCsv(6000);
    const [alone, shared] = await Promise.all(
      ['1', '3'].map((jobs) => runCommand(['score', '-', '--jobs', jobs], { input })),
    );
    expect(alone.stdout.split('\n')).toHaveLength(12_002);
    expect(shared).toEqual(alone);
  });

  const withoutParallel =
    spawnSync('parallel', ['--version']).status !== 0 && process.env.CI !== 'true';
  const manual = readFileSync(new URL('../../../docs/cli.md', import.meta.url), 'utf8');
  const recipes = manual.match(/^parallel --pipe(?:.*\\\n)*.*/gm)!;

  test.skipIf(withoutParallel).each(recipes)(
    'GNU parallel, as in the manual (%#)',
    async (recipe) => {
      const [, input, output] = /< (\S+) > (\S+)$/.exec(recipe)!;
      const cwd = scratchFolder({
        'reviews.csv': manyAsCsv(300),
        'posts.jsonl': manyRows(300)
          .map((row) => `${JSON.stringify(row)}\n`)
          .join(''),
      });
      const command = recipe
        .replace('particulars', `"${process.execPath}" "${COMMAND}"`)
        .replace(/--block \S+/, '--block 8k');
      execSync(command, { cwd, stdio: 'pipe' });
      const whole = await runCommand(['score', input, '--format', output.split('.')[1]], { cwd });
      const withoutRow = (text: string) => text.replace(/(?<="row":|\.",)\d+/g, '');
      const shards = readFileSync(join(cwd, output), 'utf8');
      expect(shards).not.toBe(whole.stdout);
      expect(withoutRow(shards)).toBe(withoutRow(whole.stdout));
    },
  );
});
