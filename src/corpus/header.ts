import { InputError } from '../errors';
import { guessTextColumns, isSameName, isUsualName, uniqueNames } from './columns';
import type { ReadOptions } from './table';

/** A record of a delimited file or a row of a sheet, before it is known what it is for. */
export interface GridRow {
  /** Where it starts, from 1. */
  line: number;
  cells: string[];
  /** It has a quote that neither opens nor closes a cell. */
  hasStrayQuote?: boolean;
}

export interface Header {
  columns: string[];
  /** 0 if the table has none. */
  line: number;
  /** Rows that start before this line are titles or headers. */
  firstDataLine: number;
}

/** How far down titles and notes may push the header. */
const SEARCHED_ROWS = 30;
const NUMBER_OR_DATE = /^[-+$€£]?\d[\d.,:/ TZ%-]*$/;

const filled = (row: GridRow): number => row.cells.filter((cell) => cell.trim()).length;

/** Finds the row that names the columns, among the first rows of a table that are not blank. */
export function findHeader(
  name: string,
  sample: GridRow[],
  options: ReadOptions,
  warn: (message: string) => void,
): Header {
  const { headerRow, column } = options;
  if (headerRow === 0) return withoutHeader(sample);
  if (headerRow) {
    const rows = sample.filter((row) => row.line >= headerRow);
    if (rows.length > 0) return withHeader(rows, warn);
    throw new InputError(`${name} has no row ${headerRow} to take as its header.`);
  }
  const rows = sample.slice(firstTableRow(sample, column));
  const [{ line }] = rows;
  if (rows.length < sample.length) {
    warn(`the table starts on line ${line}; what stands above it was left out.`);
  }
  if (startsWithData(rows, column)) {
    warn(`line ${line} was read as data, as it does not look like a header.`);
    return withoutHeader(rows);
  }
  // Above a single column, a phrase could be its name or its first cell.
  const [phrase] = rows[0].cells;
  if (usualWidth(rows) === 1 && /\S\s+\S/.test(phrase) && !namesColumns(rows[0], column)) {
    warn(
      `line ${line}, "${phrase}", was read as the header. If it is data, set the header row to 0.`,
    );
  }
  return withHeader(rows, warn);
}

function withHeader([first, ...below]: GridRow[], warn: (message: string) => void): Header {
  // A separator at the end of each line makes no column.
  const isUsed = (name: string, index: number): boolean =>
    name !== '' || below.some((row) => row.cells[index]?.trim());
  const names = first.cells.map((cell) => cell.trim());
  const columns = uniqueNames(names.slice(0, names.findLastIndex(isUsed) + 1));
  const last = below[surveyHeaders(first, below) - 1] ?? first;
  if (last !== first) warn(`the header goes on to line ${last.line}, as in a survey export.`);
  return { columns, line: first.line, firstDataLine: last.line + 1 };
}

function withoutHeader(rows: GridRow[]): Header {
  const columns = uniqueNames(Array<string>(usualWidth(rows)).fill(''));
  const cells = rows.map((row) => row.cells);
  const [text] = guessTextColumns(columns, cells);
  if (text !== undefined) columns[text] = 'text';
  return { columns, line: 0, firstDataLine: rows[0].line };
}

/** The commonest number of cells in a row; of two that are as common, the greater. */
export function usualWidth(rows: readonly GridRow[]): number {
  return commonest(rows.map((row) => row.cells.length));
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

function namesColumns(row: GridRow, column?: string): boolean {
  const isAsked = (cell: string): boolean =>
    column !== undefined && !/^\d+$/.test(column) && isSameName(cell, column);
  return row.cells.some((cell) => isUsualName(cell) || isAsked(cell));
}

/** Titles fill fewer cells than the table below them does. */
function firstTableRow(sample: GridRow[], column?: string): number {
  const top = sample.slice(0, SEARCHED_ROWS);
  const width = usualWidth(sample);
  const typical = commonest(sample.map(filled));
  const isLike = (row: GridRow, index: number): boolean => {
    const isNamed = namesColumns(row, column);
    if (/^\s*(?:#|\/\/)\s/.test(row.cells[0]) && !isNamed) return false;
    if (filled(row) > 1 && isNamed) return true;
    // A lone name follows a nameless index, or is a title.
    if (filled(row) === 1 && typical > 1) {
      return isNamed && !top.slice(index + 1, index + 4).some(isAllNames);
    }
    // Data frames leave the name of their index blank.
    const named = filled(row) + Number(row.cells[0] === '');
    return named >= typical || (row.cells.length === width && named > 0.75 * typical);
  };
  const first = Math.max(0, top.findIndex(isLike));
  if (namesColumns(top[first], column)) return first;

  // "Exported by,Ana" may pass for a header, until a better one comes just after it.
  const isBetter = (row: GridRow): boolean =>
    typical === 1
      ? namesColumns(row, column)
      : isAllNames(row) &&
        namesColumns(row, column) &&
        (filled(row) > filled(top[first]) || row.cells.filter(isUsualName).length > 1);
  return first + Math.max(0, top.slice(first, first + 5).findIndex(isBetter));
}

function isAllNames(row: GridRow): boolean {
  const isName = (cell: string): boolean => !NUMBER_OR_DATE.test(cell) && !isSentence(cell);
  return filled(row) > 1 && row.cells.every(isName);
}

function isSentence(cell: string): boolean {
  return /\s\S+[.!]["”]?\s*$|。/.test(cell.slice(-80)) && cell.trim().split(/\s+/, 3).length > 2;
}

/** A header has a name above numbers, where data has another number. */
function startsWithData([first, ...below]: GridRow[], column?: string): boolean {
  if (namesColumns(first, column)) return false;
  const isNumeric = (cell = ''): boolean => NUMBER_OR_DATE.test(cell.trim());
  const aboveNumbers = first.cells.filter(
    (cell, index) =>
      cell.trim() && below.filter((row) => isNumeric(row.cells[index])).length > below.length / 2,
  );
  if (aboveNumbers.length > 0) {
    const hasWords = first.cells.some((cell) => /\S\s+\S|[^\0-\u2fff]/.test(cell));
    return hasWords && aboveNumbers.every((cell) => isNumeric(cell));
  }
  // A survey's header may be a whole question, but seldom a whole statement.
  const isLong = (cell: string): boolean => cell.split(' ', 7).length > 6 && !cell.includes('?');
  return first.cells.some((cell) => isSentence(cell) || isLong(cell));
}

/** Qualtrics puts the questions' wording, then their import ids, under the names. */
function surveyHeaders(header: GridRow, below: GridRow[]): number {
  const ids = below.slice(0, 2).findIndex((row) => row.cells[0].startsWith('{"ImportId"'));
  if (ids >= 0) return ids + 1;
  const isRestated = (cell: string, index: number): boolean =>
    /^(?:Response ID|Start Date)$/.test(cell) && isSameName(cell, header.cells[index] ?? '');
  return below[0]?.cells.some(isRestated) ? 1 : 0;
}
