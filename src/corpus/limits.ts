import { InputError } from '../errors';

const MEGABYTE = 1_000_000;

/** Text, CSV, TSV and JSON Lines stream, so only their lines and cells have a limit. */
export const LIMITS = {
  /** JSON, XLSX, DOCX and PDF, which are read whole. */
  fileBytes: 200 * MEGABYTE,
  /** Markdown and subtitles, which are read whole too, and hold nothing but text. */
  documentBytes: 50 * MEGABYTE,
  unpackedWorkbookBytes: 500 * MEGABYTE,
  unpackedDocumentBytes: 100 * MEGABYTE,
  /** Rows times columns of one sheet. */
  sheetCells: 50_000_000,
  columns: 16_384,
  lineCharacters: 20_000_000,
  /** Of JSON values, and of Markdown's lists and quotations. */
  depth: 100,
} as const;

/** How much of a file's start its encoding and layout are detected from. */
export const SAMPLE_BYTES = 1 << 18;

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE).toLocaleString('en')} MB`;
}

export function lineTooLong(name: string, line: number): InputError {
  const limit = LIMITS.lineCharacters.toLocaleString('en');
  return new InputError(`${name}: line ${line} is longer than the limit of ${limit} characters.`);
}
