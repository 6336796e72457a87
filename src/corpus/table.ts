export const INPUT_FORMATS = [
  'text',
  'markdown',
  'csv',
  'tsv',
  'json',
  'jsonl',
  'xlsx',
  'docx',
  'pdf',
  'srt',
  'vtt',
] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** One cell for each column, exactly as the file spells it. A missing value is ''. */
export type Row = string[];

/** Each setting overrides what would be detected. */
export interface ReadOptions {
  format?: InputFormat;
  /** A label that `TextDecoder` knows, such as `windows-1252` or `shift_jis`. */
  encoding?: string;
  separator?: string;
  /** The line (in a workbook, the row) that names the columns, from 1. 0 if none does. */
  headerRow?: number;
  /** The name of the column that holds the text, in any letter case, or its number from 1. */
  column?: string;
  /** The name of a workbook's sheet, or its number from 1. */
  sheet?: string;
  /** Makes each line of a text file a row, even where lines are hard-wrapped. */
  keepLines?: boolean;
  /** Told of each line that was left out or repaired. The message names the file. */
  onWarning?: (message: string) => void;
  signal?: AbortSignal;
}

/** How a file was read. What does not apply to its format is absent. */
export interface Detected {
  format: InputFormat;
  encoding?: string;
  separator?: string;
  headerRow?: number;
  sheet?: string;
  sheets?: string[];
  /** Present if the text's column had to be guessed: those that were as likely, if any. */
  otherTextColumns?: string[];
}

export interface Layout {
  /** Unique, and never empty. */
  columns: string[];
  /** An index into `columns`. */
  textColumn: number;
  /** Columns whose cells are JSON numbers, booleans, arrays or objects, and are written as such. */
  jsonColumns: string[];
}

/** A table that is read as it is consumed. Leaving the loop over `batches` closes its files. */
export interface TableStream extends Layout {
  /** What messages call the table: the file's name, or "3 files". */
  name: string;
  files: { name: string; detected: Detected }[];
  /** Files that could not be read while others could. Complete once `batches` has ended. */
  failures: { name: string; message: string }[];
  /** Can be iterated once. No batch is empty. */
  batches: AsyncIterable<Row[]>;
  /** From 0 to 1, or NaN where the size of the input is unknown. */
  shareRead(this: void): number;
}

/** A whole table, as plain data. */
export interface Table extends Omit<TableStream, 'batches' | 'shareRead'> {
  rows: Row[];
}
