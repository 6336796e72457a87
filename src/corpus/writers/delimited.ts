import { guardFormula } from '../formulas';
import { type Cell, lineWriter, type TableWriter, type WriteOptions } from './writer';

export function createDelimitedWriter(separator: ',' | '\t', options: WriteOptions): TableWriter {
  // Where Excel expects semicolons, it would start a new cell, and maybe a formula, after a bare one.
  const needsQuotes = separator === ',' ? /[",;\t\r\n]|^\s|\s$/ : /["\t\r\n]|^\s|\s$/;
  const spell = (cell: Cell): string => {
    if (typeof cell !== 'string') return Number.isFinite(cell) ? String(cell) : '';
    const text = guardFormula(cell);
    return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lineOf = (row: readonly Cell[]): string => {
    const line = row.map(spell).join(separator);
    // A row of empty cells must not pass for a blank line.
    return line.length < row.length ? `""${line}` : line;
  };
  const header = options.header === false ? '' : `${lineOf(options.columns)}\n`;
  return lineWriter((options.byteOrderMark ? '\ufeff' : '') + header, lineOf);
}
