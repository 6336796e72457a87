import type { Detected, ReadOptions, Row } from '../table';

export interface Input {
  name: string;
  options: ReadOptions;
  /** The file's name is put in front of the message. */
  warn(this: void, message: string): void;
}

export interface TextInput extends Input {
  /** The start of the text, to detect its layout from. */
  sample: string;
  chunks: AsyncIterable<string>;
  /** Streams the text once more. Absent for a pipe. */
  reread?: () => AsyncIterable<string>;
}

/** What the reader of each format makes of a file. */
export interface Reading {
  columns: string[];
  jsonColumns?: string[];
  detected?: Partial<Detected>;
  /** All rows at once, or batches as they are read. */
  rows: Row[] | AsyncIterable<Row[]>;
}

/** Prose has one row for each paragraph. */
export function documentReading(paragraphs: string[]): Reading {
  return { columns: ['text'], rows: paragraphs.map((paragraph) => [paragraph]) };
}
