import { InputError } from '../errors';
import { guessTextColumns, isUsualName, listed, requireColumn } from './columns';
import { LIMITS, SAMPLE_BYTES } from './limits';
import { peek } from './peek';
import { readFormat } from './read-format';
import type { Reading } from './readers/reader';
import { chunksOf, type Source } from './source';
import type { Detected, ReadOptions, Row, TableStream } from './table';

const SAMPLE_ROWS = 200;
const BATCH_ROWS = 1000;

/** Opens one file, and reads just enough of it to know its columns. */
export async function openFile(source: Source, options: ReadOptions): Promise<TableStream> {
  const { name } = source;
  const chunks = chunksOf(source, options.signal);
  let share = 0;
  async function* counted(all: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of all) {
      share += chunk.length / (source.size ?? NaN);
      yield chunk;
    }
  }
  async function* batchesOf(rows: Reading['rows']): AsyncGenerator<Row[]> {
    try {
      if (Array.isArray(rows)) {
        for (let start = 0; start < rows.length; start += BATCH_ROWS) {
          share = Math.min(1, (start + BATCH_ROWS) / rows.length);
          yield rows.slice(start, start + BATCH_ROWS);
        }
      } else for await (const batch of rows) if (batch.length) yield batch;
    } finally {
      await chunks.return(undefined);
    }
  }

  try {
    const warn = (message: string): void => options.onWarning?.(`${name}: ${message}`);
    const bytes = await peek(chunks, SAMPLE_BYTES);
    const reading = await readFormat(
      source,
      { ...bytes, all: counted(bytes.all) },
      { name, options, warn },
    );
    const { columns, jsonColumns = [], detected } = reading;
    if (columns.length > LIMITS.columns) {
      throw new InputError(`${name} has more columns than the limit of ${LIMITS.columns}.`);
    }
    const { head, all } = await peek(batchesOf(reading.rows), SAMPLE_ROWS);
    if (head.length === 0 || columns.length === 0) throw noRows(name, columns, detected);

    const [textColumn, ...others] =
      options.column === undefined
        ? guessTextColumns(columns, head.flat().slice(0, SAMPLE_ROWS), jsonColumns)
        : [requireColumn({ name, columns }, options.column)];
    if (textColumn === undefined) {
      throw new InputError(`No column of ${name} holds text. Its columns are: ${listed(columns)}.`);
    }
    const isSure =
      options.column !== undefined || columns.length === 1 || isUsualName(columns[textColumn]);
    if (others.length || !isSure) detected.otherTextColumns = others.map((index) => columns[index]);
    return {
      name,
      columns,
      textColumn,
      jsonColumns,
      files: [{ name, detected }],
      failures: [],
      batches: all,
      shareRead: () => Math.min(1, share),
    };
  } catch (error) {
    await chunks.return(undefined);
    throw error;
  }
}

function noRows(name: string, columns: string[], { headerRow }: Detected): InputError {
  return new InputError(
    headerRow
      ? `${name} has a header (${listed(columns)}) but no rows under it.`
      : `${name} is empty: it has no text to read.`,
  );
}
