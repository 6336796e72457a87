import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../errors';
import { LIMITS } from './limits';
import { readTable } from './read';
import { paragraphsOfPages } from './readers/pdf-layout';
import { memorySource } from './source';
import type { ReadOptions } from './table';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const read = (name: string, contents: string | Uint8Array, options?: ReadOptions) =>
  readTable(memorySource(name, contents), options);
async function texts(...args: Parameters<typeof read>) {
  const { rows, textColumn } = await read(...args);
  return rows.map((row) => row[textColumn]);
}

/** An Office fixture with one part rewritten. */
function altered(name: string, path: string, change: (xml: string) => string) {
  const parts = unzipSync(fixture(name));
  return zipSync({ ...parts, [path]: strToU8(change(Buffer.from(parts[path]).toString())) });
}

describe('text', () => {
  const WRAPPED = 'The reading room will be closed for repairs from\nMonday until the end of May.';

  test('hard wraps are joined, unless lines are to be kept', async () => {
    expect(await texts('a.txt', WRAPPED)).toEqual([WRAPPED.replace('\n', ' ')]);
    expect(await texts('a.txt', WRAPPED, { keepLines: true })).toEqual(WRAPPED.split('\n'));
  });

  test('a long file loses and splits nothing between its windows', async () => {
    const rows = await texts('a.txt', `${WRAPPED}\n\n`.repeat(2000));
    expect(rows).toEqual(Array(2000).fill(WRAPPED.replace('\n', ' ')));
  });

  test('code is left out, but an unclosed fence hides nothing', async () => {
    expect(await texts('a.txt', 'One.\n```\nx = 1\n```\nTwo.\n```\nThree.')).toEqual([
      'One.',
      'Two.',
      '```',
      'Three.',
    ]);
  });

  test.each([
    ['Dear Ana,', 'Thanks, it came.', 'Best, Lu'],
    ['\tIt rained.', '\tIt froze.'],
    ['1.\tMix it.', '2.\tBake it.'],
    ['Well, it rained.', 'Then, it froze.'],
    ['great post, thanks', 'nice review, mate'],
    ['We sold 1,200 units.', 'They sold 3,400 units.'],
  ])('%j is not the start of a table', async (...lines) => {
    expect(await texts('a.txt', lines.join('\n'))).toEqual(lines.map((line) => line.trim()));
  });
});

test('Markdown leaves only its prose', async () => {
  const markdown = [
    '> A *quoted*\n> line[^1] &amp; `code`. ![A logo](a.png)',
    '    indented(code)',
    '<!-- A comment. --><script>alert(1)</script><p>In <b>HTML</b>, 1 < 2.</p>',
    '[site]: https://example.org',
  ];
  expect(await texts('a.md', markdown.join('\n\n'))).toEqual([
    'A quoted line & code.',
    'In HTML, 1 < 2.',
  ]);
});

test('subtitles give a row for each turn, with its times in seconds', async () => {
  const cues = [
    '1\n00:00:01,000 --> 00:00:02,500\n- Are you coming?\n- Not before...',
    '2\n00:00:02,600 --> 00:00:04,000\n...the rain stops.',
    '3\n00:00:05,000 --> 00:00:06,000\n',
    '4\n01:00:07,000 --> 01:00:08,000\n1952',
  ];
  expect((await read('a.srt', cues.join('\n\n'))).rows).toEqual([
    ['1', '2.5', 'Are you coming?'],
    ['1', '4', 'Not before the rain stops.'],
    ['3607', '3608', '1952'],
  ]);
});

describe('XLSX', () => {
  test('the table is found behind a cover sheet and a title, with values as shown', async () => {
    const { columns, rows, files } = await read('a.xlsx', fixture('workbook.xlsx'));
    expect(files[0].detected).toMatchObject({
      sheet: 'Answers',
      sheets: ['Cover', 'Answers'],
      headerRow: 4,
    });
    expect([columns, ...rows]).toEqual([
      ['id', 'date', 'Comment', 'price', 'paid'],
      ['007', '2024-04-02', ' The café was warm.', '4.6', 'TRUE'],
      ['1790000000000000001', '2024-04-03 10:15:00', 'Two\nlines', '#DIV/0!', 'FALSE'],
    ]);
  });

  test('a sheet can be chosen', async () => {
    expect(await texts('a.xlsx', fixture('workbook.xlsx'), { sheet: 'cover' })).toEqual([
      'Collected in April.',
    ]);
    await expect(read('a.xlsx', fixture('workbook.xlsx'), { sheet: 'x' })).rejects.toThrow(
      'Sheet "x" not found in a.xlsx. Its sheets are: Cover, Answers.',
    );
  });
});

test('PDF lines join across pages, without running heads or broken words', () => {
  const page = (number: number, ...body: string[]) =>
    ['Annual report', ...body, `${number}`].map((text, index, all) => {
      const baseline = index === 0 ? 800 : index === all.length - 1 ? 30 : 700 - 12 * index;
      return { text, page: number, left: 50, right: 50 + 5 * text.length, baseline, size: 10 };
    });
  const pages = [
    page(
      1,
      'The well-known tower was in-',
      'spected in August by a well-',
      'known crew, who came up from',
    ),
    page(2, 'Harlow and stayed for a week.'),
  ];
  const text =
    'The well-known tower was inspected in August by a well-known crew, who came up from Harlow and stayed for a week.';
  expect(paragraphsOfPages(pages)).toEqual([{ page: 1, text }]);
});

test('a PDF with no text layer is refused', async () => {
  const blank = fixture('wrapped-lines.pdf').toString('latin1').replace('/Contents', '/Contentz');
  await expect(read('a.pdf', Buffer.from(blank, 'latin1'))).rejects.toThrow(
    'a.pdf has no text layer',
  );
});

describe('limits', () => {
  test('a file that is too large is refused before it is read', async () => {
    const source = {
      ...memorySource('a.pdf', fixture('wrapped-lines.pdf')),
      size: LIMITS.fileBytes + 1,
    };
    await expect(readTable(source)).rejects.toThrow('a.pdf is larger than 200 MB');
  });

  test('an archive that would unpack to too much', async () => {
    const archive = zipSync({ 'word/document.xml': new Uint8Array(101e6) }, { level: 1 });
    await expect(read('a.docx', archive)).rejects.toThrow(
      /a\.docx unpacks to 101 MB, over the limit of 100 MB/,
    );
  });

  test('a cell in the far corner of a sheet', async () => {
    const corner = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>';
    const workbook = altered('workbook.xlsx', 'xl/worksheets/sheet1.xml', (xml) =>
      xml.replace('</sheetData>', corner),
    );
    await expect(read('a.xlsx', workbook)).rejects.toThrow('1000000 rows by 16384 columns');
  });

  test.each([200, 100_000])('JSON nested %i deep', async (depth) => {
    await expect(read('a.json', '['.repeat(depth) + ']'.repeat(depth))).rejects.toThrow(
      'limit of 100 levels',
    );
  });

  test('Markdown nested too deep', async () => {
    await expect(read('a.md', `${'>'.repeat(200)} a`)).rejects.toThrow('limit of 100 levels');
  });

  test('a line with no end', async () => {
    const text = `It rained.\n${'a'.repeat(LIMITS.lineCharacters + 1)}`;
    await expect(read('a.txt', text)).rejects.toThrow('a.txt: line 2 is longer than the limit');
  });
});

test.each([
  'title-row.csv',
  'posts-unbalanced-quotes.tsv',
  'broken-line.jsonl',
  'expected.json',
  'notes.md',
  'captions.srt',
  'captions-note.vtt',
  'workbook.xlsx',
  'soft-break.docx',
  'wrapped-lines.pdf',
])('%s, cut short or altered, is read or refused by name', async (name) => {
  const whole = fixture(name).subarray(0, 8000);
  const place = fc.nat(whole.length);
  const property = fc.asyncProperty(
    fc.option(place),
    fc.array(fc.tuple(place, fc.nat(255))),
    async (end, changes) => {
      const bytes = Uint8Array.from(whole.subarray(0, end ?? undefined));
      for (const [offset, byte] of changes) bytes[offset] = byte;
      const outcome = await read(name, bytes).catch((error) => error);
      if (outcome instanceof InputError) return void expect(outcome.message).toContain(name);
      expect(outcome).not.toBeInstanceOf(Error);
      for (const row of outcome.rows) expect(row).toHaveLength(outcome.columns.length);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
