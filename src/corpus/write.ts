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
const BATCH_ROWS = 2000;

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
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let batch: (readonly Cell[])[] = [];
  for (const row of table.rows) {
    if (batch.push(row) < BATCH_ROWS) continue;
    parts.push(writer.write(batch));
    batch = [];
  }
  parts.push(writer.write(batch), writer.end());
  return new Blob(parts, { type: MEDIA_TYPES[format] });
}
