import { createDelimitedWriter } from './writers/delimited';
import { createJsonLinesWriter } from './writers/json-lines';
import type { Cell, TableWriter, WriteOptions } from './writers/writer';

export type { Cell, TableWriter, WriteOptions };

export const OUTPUT_FORMATS = ['csv', 'tsv', 'jsonl', 'xlsx'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

const MEDIA_TYPES: Record<OutputFormat, string> = {
  csv: 'text/csv;charset=utf-8',
  tsv: 'text/tab-separated-values;charset=utf-8',
  jsonl: 'application/jsonl',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};
const PIECE_CHARACTERS = 1 << 18;

export async function createWriter(
  format: OutputFormat,
  options: WriteOptions,
): Promise<TableWriter> {
  if (format === 'xlsx') return (await import('./writers/xlsx')).createXlsxWriter(options);
  if (format === 'jsonl') return createJsonLinesWriter(options);
  return createDelimitedWriter(format === 'tsv' ? '\t' : ',', options);
}

/** A whole file, for a download. CSV and TSV start with the byte-order mark that Excel needs. */
export async function exportTable(
  format: OutputFormat,
  table: Pick<WriteOptions, 'columns' | 'jsonColumns'> & { rows: Iterable<readonly Cell[]> },
): Promise<Blob> {
  const { columns, jsonColumns } = table;
  const writer = await createWriter(format, { columns, jsonColumns, byteOrderMark: true });
  const parts = Array.from(inPieces(table.rows), (rows) => writer.write(rows));
  return new Blob([...parts, writer.end()], { type: MEDIA_TYPES[format] });
}

/** Groups rows by their size, since each sentence of a long text repeats all of that text. */
export function* inPieces(rows: Iterable<readonly Cell[]>): Generator<(readonly Cell[])[]> {
  let piece: (readonly Cell[])[] = [];
  let characters = 0;
  for (const row of rows) {
    piece.push(row);
    for (const cell of row) characters += typeof cell === 'string' ? cell.length + 1 : 1;
    if (characters < PIECE_CHARACTERS) continue;
    yield piece;
    piece = [];
    characters = 0;
  }
  yield piece;
}
