import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../errors';
import { findColumn, guessTextColumns, isSameName, listed } from '../columns';
import { findHeader, type GridRow } from '../header';
import { type OfficeFile, storedArchive } from './office';
import type { Input, Reading } from './reader';
import { numberText, prepareSheets } from './xlsx-cells';

interface Sheet {
  name: string;
  rows: GridRow[];
}

const SAMPLE_ROWS = 200;

export async function readXlsx({ name, options, warn }: Input, file: OfficeFile): Promise<Reading> {
  const archive = storedArchive(prepareSheets(name, file.parts));
  const workbook = await readWorkbook(archive, {
    trim: false,
    parseNumber: numberText,
  });
  const sheets = workbook.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .map((values, index) => ({ line: index + 1, cells: values.map(cellText) }))
      .filter(({ cells }) => cells.some((cell) => cell.trim())),
  }));
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new InputError(`${name} is empty: all of its cells are blank.`);
  const sheet = options.sheet
    ? namedSheet(name, sheets, options.sheet)
    : likeliestSheet(filled, options.column);
  if (sheet.rows.length === 0) throw new InputError(`Sheet "${sheet.name}" of ${name} is empty.`);
  if (!options.sheet && filled.length > 1) {
    const others = filled.filter((other) => other !== sheet).map((other) => other.name);
    warn(`sheet "${sheet.name}" was read. Its other sheets are: ${listed(others)}.`);
  }

  // A table need not start in column A.
  const used = [...sheet.rows[0].cells.keys()].filter((index) =>
    sheet.rows.some(({ cells }) => cells[index] !== ''),
  );
  const grid = sheet.rows.map(({ line, cells }) => ({
    line,
    cells: used.map((index) => cells[index]),
  }));
  const header = findHeader(
    name,
    grid.slice(0, (options.headerRow ?? 0) + SAMPLE_ROWS),
    options,
    warn,
  );
  const rows = grid.filter(({ line }) => line >= header.firstDataLine).map(({ cells }) => cells);
  const width = rows.reduce(
    (widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1),
    header.columns.length,
  );
  return {
    columns: Array.from(
      { length: width },
      (_, index) => header.columns[index] ?? `column_${index + 1}`,
    ),
    rows: rows.map((row) => row.slice(0, width)),
    detected: {
      headerRow: header.line,
      sheet: sheet.name,
      sheets: sheets.map((each) => each.name),
    },
  };
}

function namedSheet(name: string, sheets: Sheet[], wanted: string): Sheet {
  const names = sheets.map((sheet) => sheet.name);
  const sheet = sheets[findColumn(names, wanted)] ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  throw new InputError(`Sheet "${wanted}" not found in ${name}. Its sheets are: ${listed(names)}.`);
}

/** The first that names the text column, or else the largest with words: not a cover or a legend. */
function likeliestSheet(sheets: Sheet[], column = 'text'): Sheet {
  const isNamed = ({ rows }: Sheet): boolean =>
    rows.slice(0, 10).some(({ cells }) => cells.some((cell) => isSameName(cell, column)));
  const size = ({ rows }: Sheet): number => {
    const sample = rows.slice(1, SAMPLE_ROWS).map(({ cells }) => cells);
    return guessTextColumns(rows[0].cells, sample).length > 0
      ? rows.length * rows[0].cells.length
      : 0;
  };
  return (
    sheets.find(isNamed) ??
    sheets.reduce((best, sheet) => (size(sheet) > size(best) ? sheet : best))
  );
}

function cellText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return typeof value === 'string' ? value : '';
  const toSeconds = new Date(Math.round(value.getTime() / 1000) * 1000);
  if (Number.isNaN(toSeconds.getTime())) return '';
  // A time of day is stored as a time on the day before Excel's calendar starts.
  const text = toSeconds.toISOString().slice(0, -5).replace('T', ' ');
  return /^1899-12-3/.test(text) ? text.slice(11) : text.replace(' 00:00:00', '');
}
