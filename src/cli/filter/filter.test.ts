import { describe, expect, test } from 'vitest';
import { parseJsonLines, runCommand, scratchFolder } from '../../../test/command';

const ROWS = `id,text
001,It is just so good.
002,Acme paid $4.2 million.
003,
004,Yes.
005,Dr. Okafor measured 312 patients at Leeds General Infirmary on 3 May 2019.
`;

const TURNS = `document\ttext
a\tWhere is it?
a\tAt 12 Baker Street.
a\tIs it any good?
a\tI do not really know.
a\tAnd then?
b\tGood morning to you all.
b\tComing?
b\tYes.
`;

async function filter(input: string, ...flags: string[]) {
  const { status, stdout, stderr } = await runCommand(
    ['filter', '-', '--format', 'jsonl', ...flags],
    { input },
  );
  expect(status, stderr).toBe(0);
  return { records: parseJsonLines(stdout), stderr };
}

describe('rows', () => {
  test('are written unchanged and in order, and those without a score are reported', async () => {
    const { records, stderr } = await filter(ROWS, '--remove', 'general', '--count', '2');
    expect(records).toEqual([
      { id: '002', text: 'Acme paid $4.2 million.' },
      { id: '005', text: expect.stringMatching(/^Dr\. Okafor/) },
    ]);
    expect(stderr).toMatch(/removed 1 row with no score[^]*Kept 2 of 5 rows, by model \w{12}/);
  });

  test.each([
    ['--remove short', ['001', '005']],
    ['--remove short --threshold 1', ['001', '002', '004', '005']],
    ['--remove general', ['002', '005']],
    ['--remove general --percentile 80', ['005']],
  ])('%s', async (flags, ids) => {
    const { records } = await filter(ROWS, ...flags.split(' '));
    expect(records.map(({ id }) => id)).toEqual(ids);
  });

  test('a threshold keeps the rows whose summary reaches it', async () => {
    const { stdout } = await runCommand(['score', '-', '--summary', '--format', 'jsonl'], {
      input: ROWS,
    });
    const summaries = parseJsonLines(stdout);
    const threshold = summaries[0].specificity - 1e-5;
    const { records } = await filter(ROWS, '--remove', 'general', '--threshold', `${threshold}`);
    const reaching = summaries.filter(({ specificity }) => specificity >= threshold);
    expect(records.map(({ id }) => id)).toEqual(reaching.map(({ id }) => id));
  });
});

describe('pairs', () => {
  test('the two filters keep as many, but not the same', async () => {
    const short = await filter(TURNS, '--pairs', '--remove', 'short');
    const general = await filter(TURNS, '--pairs', '--remove', 'general');
    expect(short.records).toMatchObject([{ document: 'a', row: 4, question: 'Is it any good?' }]);
    expect(general.records).toMatchObject([{ row: 2, answer: 'At 12 Baker Street.', words: 4 }]);
  });

  test('--compare gives the figures of both', async () => {
    const { stdout } = await runCommand(['filter', '-', '--compare'], { input: TURNS });
    expect(JSON.parse(stdout)).toMatchObject({
      all: { texts: 3 },
      short: { texts: 1, meanWords: 5 },
      general: { texts: 1, meanWords: 4, onlyHere: { count: 1 } },
    });
  });

  test('a file without questions is bad input', async () => {
    const cwd = scratchFolder({ 'rows.csv': ROWS });
    const { status, stderr } = await runCommand(['filter', 'rows.csv', '--compare'], { cwd });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/no question-answer pairs in .*rows\.csv/),
    ]);
  });
});

test.each([
  ['', /--remove general or --remove short/],
  ['--remove general --threshold 30', /score from 0 to 1/],
  ['--remove general --count 1 --percentile 5', /cannot be used with/],
])('"%s" is a bad call', async (flags, message) => {
  const { status, stderr } = await runCommand(['filter', '-', ...flags.split(' ').filter(Boolean)]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
