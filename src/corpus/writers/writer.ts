/** Null is a missing value: an empty cell, or JSON's null. */
export type Cell = string | number | null;

export interface WriteOptions {
  columns: readonly string[];
  /** Columns whose strings JSON Lines writes as the JSON that they spell. */
  jsonColumns?: readonly string[];
  /** For CSV and TSV. Without one, Excel misreads all but ASCII. */
  byteOrderMark?: boolean;
  /** False leaves the header out of CSV and TSV, so that shards can be joined. */
  header?: boolean;
}

/** Turns rows into bytes, a batch at a time. The file is all that it returns, in order. */
export interface TableWriter {
  write(rows: readonly (readonly Cell[])[]): Uint8Array<ArrayBuffer>;
  end(): Uint8Array<ArrayBuffer>;
}

/** A writer for a format that has a line for each row. */
export function lineWriter(start: string, lineOf: (row: readonly Cell[]) => string): TableWriter {
  const encoder = new TextEncoder();
  const write: TableWriter['write'] = (rows) => {
    let text = start;
    start = '';
    for (const row of rows) text += `${lineOf(row)}\n`;
    return encoder.encode(text);
  };
  return { write, end: () => write([]) };
}
