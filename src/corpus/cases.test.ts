import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sentencesOf } from '../text/sentences';
import cases from './fixtures/expected.json';
import { readTable } from './read';
import { memorySource } from './source';

const ERRORS: Record<string, RegExp> = {
  'empty.txt': /^empty\.txt is empty/,
  'picture-renamed.txt': /^picture-renamed\.txt is an image/,
};

test.each(cases)('$file', async (expected) => {
  const bytes = readFileSync(new URL(`fixtures/${expected.file}`, import.meta.url));
  const warnings: string[] = [];
  const reading = readTable(memorySource(expected.file, bytes), {
    onWarning: (message) => warnings.push(message),
  });
  if (expected.error) return expect(reading).rejects.toThrow(ERRORS[expected.file]);
  const { columns, textColumn, rows } = await reading;
  if (expected.warning) expect(warnings).toEqual([expect.stringContaining(expected.warning)]);

  if (expected.unit === 'sentence') {
    const sentences = rows
      .flatMap((row) => sentencesOf(row[textColumn]))
      .map((sentence) => sentence.replace(/\s+/g, ' '))
      .filter((sentence) => !expected.mayAlsoHold?.includes(sentence));
    return expect(sentences.map((text) => ({ text }))).toEqual(expected.rows);
  }
  expect(columns[textColumn]).toBe(expected.textColumn);
  expect(new Set(columns).size).toBe(columns.length);
  expect(rows).toHaveLength(expected.rows.length);
  for (const [index, row] of rows.entries()) {
    const { text, _cells = row, ...rest } = expected.rows[index];
    expect(row[textColumn]).toBe(text);
    expect(row).toEqual(_cells);
    for (const column of Object.keys(rest).filter((key) => !key.startsWith('_'))) {
      expect(row[columns.indexOf(column)]).toBe(rest[column]);
    }
  }
});
