import { describe, expect, test } from 'vitest';
import { readTable } from './read';
import { memorySource, type Source } from './source';
import type { ReadOptions } from './table';

async function read(name: string, contents: string | Uint8Array, options: ReadOptions = {}) {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const table = await readTable(memorySource(name, contents), { ...options, onWarning });
  return { ...table, warnings, texts: table.rows.map((row) => row[table.textColumn]) };
}

const COLUMNS = ['id', 'Opinion', 'stars'];
const ROWS = [
  ['007', 'The café was warm, bright, and quiet.', '5'],
  ['008', 'It’s “fine”; we left at 9.', '3'],
  ['009', 'Staff were kind to Zoë and René.', '4'],
];
const table = (separator = ',', quotes = /,/) =>
  [COLUMNS, ...ROWS]
    .map(
      (row) => `${row.map((cell) => (quotes.test(cell) ? `"${cell}"` : cell)).join(separator)}\n`,
    )
    .join('');
const CSV = table();
const inBytes = (text: string, codes: Record<string, number>) =>
  Uint8Array.from(text, (character) => codes[character] ?? character.charCodeAt(0));
const WINDOWS = { '’': 0x92, '“': 0x93, '”': 0x94 };

describe('a table as people save it reads like a clean one', () => {
  test.each(
    Object.entries({
      'CRLF and a BOM': `\ufeff${CSV.replaceAll('\n', '\r\n')}`,
      'CR alone': CSV.replaceAll('\n', '\r'),
      'no last line end': CSV.trim(),
      'UTF-16LE with no BOM': Buffer.from(CSV, 'utf16le'),
      'UTF-16BE': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
      'Windows-1252': inBytes(CSV, WINDOWS),
      'Mac Roman': inBytes(CSV, { '’': 0xd5, '“': 0xd2, '”': 0xd3, é: 0x8e, ë: 0x91 }),
      semicolons: table(';', /;/),
      tabs: table('\t', /\t/),
      pipes: table('|', /\|/),
      'a declared separator': `sep=;\n${table(';', /;/)}`,
      'all cells quoted': table(',', /^/),
      'spaces after separators': table(', '),
      'separators at line ends': CSV.replaceAll('\n', ',\n'),
      'empty rows': CSV.replaceAll('\n', '\n,,\n\n'),
      'titles above the header': `Visitor survey\nExported by,Ana\n\n${CSV}`,
      'a title that is a usual name': `Comments\n${CSV}`,
      comments: `# one, two, three\n${CSV}`,
      'a Markdown fence': `\`\`\`csv\n${CSV}\`\`\`\n`,
      'no quotes around commas': table(',', /never/),
    }),
  )('%s', async (_, contents) => {
    expect(await read('a.csv', contents)).toMatchObject({
      columns: COLUMNS,
      textColumn: 1,
      rows: ROWS,
    });
  });

  test.each(['a.txt', 'standard input'])('named %s', async (name) => {
    expect(await read(name, CSV)).toMatchObject({ columns: COLUMNS, rows: ROWS });
  });

  test('however its bytes are cut up', async () => {
    const bytes = Buffer.from(`\ufeff${CSV}010,"Two 🎈\n""lines""",1\n`.replaceAll('\n', '\r\n'));
    const source: Source = {
      name: 'a.csv',
      async *stream() {
        for (const byte of bytes) yield Uint8Array.of(byte);
      },
    };
    expect((await readTable(source)).rows).toEqual([...ROWS, ['010', 'Two 🎈\n"lines"', '1']]);
  });
});

describe('stray quotes lose no text and merge no records', () => {
  test.each([
    ['1,"never again,4\n2,"Good, cheap",5', ['"never again', 'Good, cheap']],
    ['1,"never again, I said,4\n2,fine,5', ['"never again, I said', 'fine']],
    ['1,"never again,4\n2,the pan is 12",5', ['"never again', 'the pan is 12"']],
    ['1,"fresh" is a strong word,4', ['"fresh" is a strong word']],
    ['1,"He said "no", twice, and left",4', ['He said "no", twice, and left']],
    ['1,"He said \\"no\\" twice",4', ['He said "no" twice']],
    ['1,"Costs rose,\n2,000 in all",4', ['Costs rose,\n2,000 in all']],
  ])('%j', async (body, texts) => {
    expect((await read('a.csv', `id,text,stars\n${body}\n`)).texts).toEqual(texts);
  });

  test('posts joined with tabs keep quotes that wrap a whole post', async () => {
    const { texts } = await read('a.tsv', 'id\ttext\n1\t"Wow."\n2\ta 12" pan\n');
    expect(texts).toEqual(['"Wow."', 'a 12" pan']);
  });
});

describe('headers', () => {
  test.each(['Text', 'Opinion'])('%s over one column of sentences with commas', async (name) => {
    const { texts, warnings } = await read(
      'a.csv',
      `${name}\nWarm, quiet.\nGood, cheap.\nOK, fine.\n`,
    );
    expect(texts).toEqual(['Warm, quiet.', 'Good, cheap.', 'OK, fine.']);
    expect(warnings).toEqual([]);
  });

  test.each(['1,The bus was late.\n2,It rained.\n', 'The bus was late.\nIt rained.\n'])(
    'none in %j',
    async (contents) => {
      const { texts, warnings } = await read('a.csv', contents);
      expect(texts).toEqual(['The bus was late.', 'It rained.']);
      expect(warnings).toEqual([expect.stringContaining('line 1 was read as data')]);
    },
  );

  test('a value that is a usual name makes no header', async () => {
    const { columns } = await read(
      'a.csv',
      'Who,Kind,Opinion\nAna,comment,Too cold\nLu,review,Too hot\n',
    );
    expect(columns).toEqual(['Who', 'Kind', 'Opinion']);
  });

  test('one column keeps the quotes of its sentences', async () => {
    expect((await read('a.csv', 'text\n"No", she said\n"Yes, yes"\n')).texts).toEqual([
      '"No", she said',
      'Yes, yes',
    ]);
  });

  test("a data frame's nameless index", async () => {
    expect((await read('a.csv', ',text\n0,It rained.\n1,It froze.\n')).columns).toEqual([
      'column_1',
      'text',
    ]);
  });

  test('a phrase over one column is taken for its name, with a warning', async () => {
    const { texts, warnings } = await read('a.csv', 'Great food\nSlow service\n');
    expect(texts).toEqual(['Slow service']);
    expect(warnings).toEqual([expect.stringContaining('"Great food", was read as the header')]);
  });

  test('repeated by `cat`', async () => {
    const { rows, warnings } = await read('a.csv', `${CSV}\ufeff${CSV}`);
    expect(rows).toEqual([...ROWS, ...ROWS]);
    expect(warnings).toEqual(['a.csv: line 5 repeats the header, and was left out.']);
  });

  test('a short row is kept, and reported by its line', async () => {
    const { rows, warnings } = await read('a.csv', 'id,text,stars\n1,"a\nb",2\n2,c\n3,d,4\n');
    expect(rows[1]).toEqual(['2', 'c', '']);
    expect(warnings).toEqual([expect.stringContaining('line 4 has 2 of 3 cells')]);
  });
});

describe('settings override detection', () => {
  test('separator, header row and column', async () => {
    const options = { separator: ':', headerRow: 2, column: 'B' };
    expect((await read('a.txt', 'x:y\na:b\none two three:four\n', options)).texts).toEqual([
      'four',
    ]);
  });

  test('no header, and a column by number', async () => {
    expect((await read('a.csv', 'id,text\n1,a\n', { headerRow: 0, column: '1' })).texts).toEqual([
      'id',
      '1',
    ]);
  });

  test('an encoding that cannot be told from others', async () => {
    const bytes = Uint8Array.of(0xcf, 0xf0, 0xe8, 0xe2, 0xe5, 0xf2);
    await expect(read('a.txt', bytes)).rejects.toThrow(/a\.txt is neither Unicode.*windows-1251/);
    expect((await read('a.txt', bytes, { encoding: 'windows-1251' })).texts).toEqual(['Привет']);
  });

  test('a close guess at the text column is reported', async () => {
    const { files } = await read('a.csv', 'liked,disliked\nThe big pool,The slow lift at noon\n');
    expect(files[0].detected.otherTextColumns).toEqual(['liked']);
  });
});

test('Windows-1252 after a long start in ASCII', async () => {
  const { texts, warnings } = await read(
    'a.txt',
    inBytes(`${'It rained.\n'.repeat(30_000)}It’s a café.`, WINDOWS),
  );
  expect(texts.at(-1)).toBe('It’s a café.');
  expect(warnings).toEqual([expect.stringContaining('Windows-1252')]);
});

describe('JSON', () => {
  test.each([
    '[{"id": 1, "text": "It rained."}, {"text": "It froze.", "id": 2},]',
    '{"data": [{"id": 1, "text": "It rained."}, {"id": 2, "text": "It froze."}]}',
    '{"data": [{"id": 1, "text": "It rained."},\n{"id": 2, "text": "It froze."}]}',
    '{"id": [1, 2], "text": ["It rained.", "It froze."]}',
    '{"id": {"0": 1, "1": 2}, "text": {"0": "It rained.", "1": "It froze."}}',
    '{"columns": ["id", "text"], "index": [0, 1], "data": [[1, "It rained."], [2, "It froze."]]}',
    '[["id", "text"],\n[1, "It rained."],\n[2, "It froze."]]',
    '{"id": 1, "text": "It rained."}\n{"id": 2, "text": "It froze."}\n',
  ])('%s', async (contents) => {
    for (const name of ['a.json', 'standard input']) {
      const rows = [
        ['1', 'It rained.'],
        ['2', 'It froze.'],
      ];
      expect(await read(name, contents)).toMatchObject({
        columns: ['id', 'text'],
        jsonColumns: ['id'],
        rows,
      });
    }
  });

  test('values keep their spelling', async () => {
    const line =
      '{"id": 1790000000000000001, "p": 1.50, "n": NaN, "__proto__": {"a": [1, "b c"]}, "text": "x"}';
    const { rows } = await read('a.jsonl', line);
    expect(rows).toEqual([['1790000000000000001', '1.50', '', '{"a":[1,"b c"]}', 'x']]);
  });

  test('a key that first comes late is a column', async () => {
    const { columns } = await read(
      'a.jsonl',
      `${'{"text": "a"}\n'.repeat(30_000)}{"text": "b", "late": 1}`,
    );
    expect(columns).toEqual(['text', 'late']);
  });

  test('a dotted column reaches inside', async () => {
    const { texts } = await read('a.jsonl', '{"post": {"body": "It rained."}}', {
      column: 'post.body',
    });
    expect(texts).toEqual(['It rained.']);
  });
});

describe('many files', () => {
  test('make one table, and a bad one is reported', async () => {
    const merged = await readTable([
      memorySource('a.csv', 'ID,comment,file\n1,It rained.,x\n'),
      memorySource('empty.txt', ''),
      memorySource('b.jsonl', '{"text": "It froze.", "id": 2}'),
      memorySource('c.md', '# Thaw'),
    ]);
    expect(merged).toMatchObject({
      columns: ['file', 'ID', 'comment', 'file_1'],
      textColumn: 2,
      rows: [
        ['a.csv', '1', 'It rained.', 'x'],
        ['b.jsonl', '2', 'It froze.', ''],
        ['c.md', '', 'Thaw', ''],
      ],
      failures: [{ name: 'empty.txt', message: 'empty.txt is empty.' }],
    });
  });

  test('are refused if all are bad', async () => {
    const sources = [memorySource('a.txt', ''), memorySource('b.txt', ' ')];
    await expect(readTable(sources)).rejects.toThrow(
      'None of the 2 files could be read. a.txt is empty.',
    );
  });
});

test('a preview reads only the start of a stream, and closes it', async () => {
  let isClosed = false;
  const endless: Source = {
    name: 'a.txt',
    async *stream() {
      try {
        for (;;) yield Buffer.from('It rained.\n'.repeat(1000));
      } finally {
        isClosed = true;
      }
    },
  };
  expect((await readTable(endless, { maxRows: 3 })).rows).toHaveLength(3);
  expect(isClosed).toBe(true);
});

test.each([
  ['a.csv', 'id,text\n', {}, 'a.csv has a header (id, text) but no rows'],
  ['a.csv', ',,\n,,\n', {}, 'a.csv is empty'],
  ['a.csv', 'x,y\n1,2\n', {}, 'No column of a.csv holds text. Its columns are: x, y.'],
  [
    'a.csv',
    CSV,
    { column: 'txt' },
    'Column "txt" not found in a.csv. Its columns are: id, Opinion, stars.',
  ],
  ['a.csv', CSV, { encoding: 'klingon' }, '"klingon" is not a known encoding'],
  ['a.json', '[\n{"text": "a"},\n{"text": "b', {}, /a\.json cannot be read as JSON: .*line 3/],
  ['a.json', '[]', {}, 'a.json is empty'],
  ['a.jsonl', 'not\njson\n', {}, 'a.jsonl is not JSON Lines'],
  ['a.txt', '<!DOCTYPE html><p>Hello', {}, 'a.txt is HTML'],
  ['a.txt', Uint8Array.of(0x1f, 0x8b, 8, 0), {}, 'a.txt is compressed'],
  ['a.txt', Uint8Array.from({ length: 256 }, (_, byte) => byte), {}, 'a.txt is not text'],
  ['a.xlsx', CSV, {}, 'a.xlsx is damaged, or is not the XLSX file'],
])('%s is refused with its cause (%#)', async (name, contents, options, message) => {
  await expect(read(name, contents, options)).rejects.toThrow(message);
});
