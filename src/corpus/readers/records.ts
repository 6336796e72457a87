import type { GridRow } from '../header';
import { LIMITS } from '../limits';

/*
 * RFC 4180, for files that break it. CSV libraries take a quote at the start of a cell at its word,
 * and then one stray quote in a post swallows the records after it. Here a cell is quoted only if
 * its quotes close properly and its record comes out as wide as the table. Any other quote is text.
 */

export interface Dialect {
  separator: string;
  /** The number of columns, once it is known. */
  width?: number;
  /** Posts joined with tabs are never quoted, so quotes count only where a cell needs them. */
  isUnquoted?: boolean;
}

interface Parsed extends Omit<GridRow, 'line'> {
  /** The offset of the line end that follows. */
  end: number;
}

/** Finds the quote that closes a cell: its offset, NOT_QUOTED, or UNFINISHED. */
type Closer = (text: string, open: number, separator: string) => number;
const NOT_QUOTED = -1;
const UNFINISHED = -2;
/** The loose reading searches the rest of the line for each quote, which takes quadratic time. */
const LONGEST_LOOSE_LINE = 20_000;
const LINE_END = /\r\n|[\r\n]/;

/** Parses text that comes in pieces of whole lines. Blank records are passed over. */
export class RecordParser {
  linesRead = 0;
  private rest = '';

  constructor(private readonly dialect: Dialect) {}

  parse(piece: string, isLast: boolean, limit = Infinity): GridRow[] {
    const text = this.rest + piece;
    const rows: GridRow[] = [];
    let start = 0;
    while (start < text.length && rows.length < limit) {
      if (text[start] === '\ufeff') start++;
      const line = text.slice(start, lineEnd(text, start));
      const hasQuotes = line.includes('"');
      const mayGrow = !isLast && text.length - start < LIMITS.lineCharacters;
      const record: Parsed | undefined = hasQuotes
        ? this.parseQuoted(text, start, line, mayGrow)
        : { cells: line.split(this.dialect.separator), end: start + line.length };
      if (!record) break;

      const row = {
        line: ++this.linesRead,
        cells: record.cells,
        hasStrayQuote: record.hasStrayQuote,
      };
      if (record.end > start + line.length) {
        this.linesRead += text.slice(start, record.end).split(LINE_END).length - 1;
        // Where the whole file has Windows line ends, those inside cells are not the writer's own.
        if (text[record.end] === '\r') {
          row.cells = row.cells.map((cell) => cell.replace(/\r\n?/g, '\n'));
        }
      }
      // One pair of quotes is how a writer says that a record is there but has nothing in it.
      const isMarked = hasQuotes && (row.cells.length === 1 || !line.endsWith('""'));
      if (isMarked || row.cells.some((cell) => cell.trim())) rows.push(row);
      start = record.end + (text.startsWith('\r\n', record.end) ? 2 : 1);
    }
    this.rest = text.slice(start);
    return rows;
  }

  /** Undefined if a quoted cell may go on in the next piece. */
  private parseQuoted(
    text: string,
    start: number,
    line: string,
    mayGrow: boolean,
  ): Parsed | undefined {
    const { width } = this.dialect;
    const standard = this.parseCells(text, start, standardClose, mayGrow);
    if (!standard) return undefined;
    const end = start + line.length;
    const isOneLine = standard.end === end;
    if (isOneLine && !standard.hasStrayQuote) return standard;

    const alone = { ...this.parseCells(line, 0, standardClose, false)!, end };
    if (!isOneLine) {
      const isSound = width === undefined || standard.cells.length === width;
      const isMerged = isSound
        ? this.areRecords(text.slice(start, standard.end))
        : alone.cells.length >= width;
      if (!isMerged) return standard;
    }
    if (line.length > LONGEST_LOOSE_LINE) return alone;
    const loose = { ...this.parseCells(line, 0, looseClose, false)!, end };
    const isLooser = alone.cells.length !== width || line.includes('\\"');
    return isLooser && loose.cells.length === (width ?? loose.cells.length) ? loose : alone;
  }

  /** Whether two stray quotes, in different records, happen to pair up. */
  private areRecords(text: string): boolean {
    const { separator, width = 0 } = this.dialect;
    const lines = text.split(LINE_END).map((line) => line.split(separator));
    if (width < 2 || lines.some((cells) => cells.length !== width)) return false;
    // Text can hold separators too, so the lines must have ids or numbers in the same places.
    const shapes = lines.map((cells) => cells.map((cell) => /^[\w.:-]*\d$/.test(cell)));
    const areAlike = shapes.every((shape) => shape.join() === shapes[0].join());
    const numbers = shapes[0].filter(Boolean).length;
    return areAlike && numbers >= (separator === '\t' ? 1 : 2);
  }

  private parseCells(
    text: string,
    start: number,
    closer: Closer,
    mayGrow: boolean,
  ): Parsed | undefined {
    const { separator, isUnquoted } = this.dialect;
    const cells: string[] = [];
    let hasStrayQuote = false;
    let end = lineEnd(text, start);
    for (let from = start; ;) {
      const open = skipSpaces(text, from, separator);
      const close = text[open] === '"' ? closer(text, open, separator) : NOT_QUOTED;
      if (close === UNFINISHED && mayGrow) return undefined;
      let to: number;
      if (close >= 0) {
        const inside = text.slice(open + 1, close);
        to = skipSpaces(text, close + 1, separator);
        const isText = isUnquoted && !/""|[\t\r\n]/.test(inside);
        const escaped = closer === looseClose ? /["\\]"/g : /""/g;
        cells.push(isText ? text.slice(from, to) : inside.replace(escaped, '"'));
        if (to > end) end = lineEnd(text, to);
      } else {
        const length = text.slice(from, end).indexOf(separator);
        to = length < 0 ? end : from + length;
        cells.push(text.slice(from, to));
        hasStrayQuote ||= cells.at(-1).includes('"');
      }
      if (to >= end) return { cells, end, hasStrayQuote };
      from = to + separator.length;
    }
  }
}

/** The first quote that is not doubled closes the cell, provided that the cell ends there. */
function standardClose(text: string, open: number, separator: string): number {
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return UNFINISHED;
  return endsCell(text, close + 1, separator) ? close : NOT_QUOTED;
}

/** For writers that put quotes around a cell, but leave those inside alone or write them as \". */
function looseClose(line: string, open: number, separator: string): number {
  for (let close = open; (close = line.indexOf('"', close + 1)) >= 0;) {
    const startsProse = line.startsWith(`${separator} `, close + 1);
    if (line[close - 1] !== '\\' && !startsProse && endsCell(line, close + 1, separator)) {
      return close;
    }
  }
  return NOT_QUOTED;
}

function endsCell(text: string, offset: number, separator: string): boolean {
  const next = skipSpaces(text, offset, separator);
  return next >= text.length || text.startsWith(separator, next) || '\r\n'.includes(text[next]);
}

function skipSpaces(text: string, offset: number, separator: string): number {
  while (text[offset] === ' ' && separator !== ' ') offset++;
  return offset;
}

const NEXT_LINE_END = /[\r\n]/g;

function lineEnd(text: string, from: number): number {
  NEXT_LINE_END.lastIndex = from;
  return NEXT_LINE_END.test(text) ? NEXT_LINE_END.lastIndex - 1 : text.length;
}
