import { InputError } from '../../errors';
import { unguardFormula } from '../formulas';
import { findHeader, type GridRow } from '../header';
import type { Row } from '../table';
import { declaredSeparator, detectSeparator, isUnquoted, sampleRows } from './dialect';
import { wholeLines } from './lines';
import type { Reading, TextInput } from './reader';
import { RecordParser } from './records';

/** For a table of one column: a character that Unicode never uses. */
const NO_SEPARATOR = '\uffff';

/** CSV, TSV and their kin. `usualSeparator` is the one that the file's name suggests. */
export function readDelimited(input: TextInput, usualSeparator: string): Reading {
  const { name, sample, options, warn } = input;
  const found =
    options.separator ?? declaredSeparator(sample) ?? detectSeparator(sample, usualSeparator);
  const separator = found ?? NO_SEPARATOR;
  if (!/^[^"\r\n]+$/.test(separator)) {
    throw new InputError(`${JSON.stringify(separator)} cannot be a separator.`);
  }
  const top = sampleRows(sample, separator, options.headerRow);
  if (top.length === 0 || /^[\s,;]*$/.test(sample)) {
    throw new InputError(`${name} is empty: all of its cells are blank.`);
  }
  const header = findHeader(name, top, options, warn);
  const columns = header.columns.map(unguardFormula);
  const names = top.find((row) => row.line === header.line)?.cells ?? [];
  // "id, text, stars": the spaces belong to the separator.
  const isPadded = names.length > 1 && names.slice(1).every((cell) => cell.startsWith(' '));
  const isFenced = sample.startsWith('```');
  const shown = found ?? usualSeparator;
  const format = shown === '\t' ? 'tsv' : 'csv';
  const parser = new RecordParser({
    separator,
    width: Math.max(columns.length, names.length),
    isUnquoted: format === 'tsv' && isUnquoted(sample, top),
  });

  function toRows(records: GridRow[]): Row[] {
    const rows: Row[] = [];
    for (const record of records) {
      const { line, cells } = record;
      if (line < header.firstDataLine || (isFenced && cells[0] === '```')) continue;
      if (names.length > 1 && names.every((cell, index) => cell === cells[index])) {
        warn(`line ${line} repeats the header, and was left out.`);
        continue;
      }
      const row = fit(record, columns.length, separator, warn);
      rows.push(row.map((cell) => unguardFormula(isPadded ? cell.trim() : cell)));
    }
    return rows;
  }

  async function* rows(): AsyncGenerator<Row[]> {
    for await (const piece of wholeLines(name, input.chunks, () => parser.linesRead)) {
      yield toRows(parser.parse(piece, false));
    }
    yield toRows(parser.parse('', true));
  }

  return { columns, rows: rows(), detected: { format, separator: shown, headerRow: header.line } };
}

/** Makes a record as wide as the header, and loses none of its text. */
function fit(
  { line, cells }: GridRow,
  width: number,
  separator: string,
  warn: TextInput['warn'],
): Row {
  if (cells.length === width) return cells;
  if (cells.length < width) {
    warn(`line ${line} has ${cells.length} of ${width} cells. The rest were left empty.`);
    return [...cells, ...Array<string>(width - cells.length).fill('')];
  }

  const length = Math.max(width, cells.findLastIndex((cell) => cell.trim()) + 1);
  if (length === width) return cells.slice(0, width);

  // The usual cause is a sentence with commas and no quotes, whose pieces start with a space.
  const row: Row = [];
  let surplus = length - width;
  for (const cell of cells.slice(0, length)) {
    const isPiece = row.length === width || (row.length > 0 && surplus > 0 && cell.startsWith(' '));
    row.push(isPiece ? row.pop() + separator + cell : cell);
    if (isPiece) surplus--;
  }
  warn(
    `line ${line} has ${length} cells for ${width} columns, so some were joined. ` +
      'Put quotes around a cell that holds the separator.',
  );
  return row;
}
