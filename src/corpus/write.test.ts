import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTable } from './read';
import { memorySource } from './source';
import { type Cell, exportTable, OUTPUT_FORMATS, type OutputFormat } from './write';

const bytesOf = async (
  format: OutputFormat,
  columns: string[],
  rows: Cell[][],
  jsonColumns?: string[],
) => Buffer.from(await (await exportTable(format, { columns, rows, jsonColumns })).arrayBuffer());

const awkward = [
  ...'",;\t\n\r \'=+-@\\<&|#\u00a0\ufeff',
  '_x0041_',
  'text',
  '007',
  '1.50',
  '12E3',
  '1e-5',
  '0',
  '.',
];
const cell = fc.oneof(
  fc.array(fc.constantFrom(...awkward), { maxLength: 5 }).map((parts) => parts.join('')),
  fc.string({ unit: 'grapheme' }),
  fc.double().map(String),
  fc.bigInt().map(String),
);
const tables = fc
  .subarray(['id', 'Q1, in full', '=sum', 'größe', '__proto__'])
  .chain((others) => fc.shuffledSubarray(['text', ...others], { minLength: others.length + 1 }))
  .chain((columns) => {
    const row = fc.array(cell, { minLength: columns.length, maxLength: columns.length });
    return fc.record({
      columns: fc.constant(columns),
      rows: fc.array(row, { minLength: 1, maxLength: 6 }),
    });
  });

test.each(OUTPUT_FORMATS)('export as %s, then import, returns the same table', async (format) => {
  const property = fc.asyncProperty(tables, async ({ columns, rows }) => {
    // A sheet has no way to tell a row of blanks from no row.
    fc.pre(format !== 'xlsx' || rows.every((row) => row.some((value) => value.trim())));
    const table = await readTable(
      memorySource(`a.${format}`, await bytesOf(format, columns, rows)),
    );
    expect({ columns: table.columns, rows: table.rows }).toEqual({ columns, rows });
  });
  await fc.assert(property, {
    seed: 1,
    numRuns: format === 'xlsx' ? 150 : 500,
  });
});

test.each(['csv', 'tsv'] as const)(
  'so does %s whose cells are longer than a chunk',
  async (format) => {
    const rows = [1, 9000, 1, 20_000, 1].map((lines, id) => [
      `${id}`,
      ' a',
      'One, "two"\tthree\n'.repeat(lines),
    ]);
    const bytes = await bytesOf(format, ['id', 'code', 'text'], rows);
    expect((await readTable(memorySource(`a.${format}`, bytes))).rows).toEqual(rows);
  },
);

test('CSV starts with a byte-order mark, and no cell is a formula', async () => {
  const rows = [
    ['=2+2', '-3'],
    ['+1 for this', '-1.5e-3'],
    ['@desk', -0.25],
    ['a;=1', null],
    ['\t=1', '-4,50'],
  ];
  expect((await bytesOf('csv', ['text', '-n'], rows)).toString()).toBe(
    `\ufefftext,'-n\n'=2+2,-3\n'+1 for this,-1.5e-3\n'@desk,-0.25\n"a;=1",\n"'\t=1","-4,50"\n`,
  );
});

test('XLSX holds numbers as numbers, and ids and formulas as text', async () => {
  const rows = [
    ['=2+2', '007', '-1.5e-3', '1.50', 0.5],
    ['a', '1790000000000000001', '4.50', '3-10', null],
  ];
  const parts = unzipSync(await bytesOf('xlsx', ['text', 'id', 'change', 'code', 'score'], rows));
  const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
  expect([...sheet.matchAll(/<v>(.*?)<\/v>/g)].map(([, value]) => value)).toEqual([
    '-1.5e-3',
    '0.5',
    '4.50',
  ]);
  expect(sheet).not.toContain('<f>');
});

test('XLSX refuses a cell that Excel would cut short', async () => {
  await expect(bytesOf('xlsx', ['text'], [['a'.repeat(40_000)]])).rejects.toThrow(
    'cell A2 has over 32767',
  );
});

test('JSON Lines writes JSON columns as they were spelled', async () => {
  const rows = [
    ['1790000000000000001', '007', '["a"]'],
    ['', '', 'not JSON'],
  ];
  expect((await bytesOf('jsonl', ['id', 'code', 'tags'], rows, ['id', 'tags'])).toString()).toBe(
    '{"id":1790000000000000001,"code":"007","tags":["a"]}\n{"id":null,"code":"","tags":"not JSON"}\n',
  );
});
