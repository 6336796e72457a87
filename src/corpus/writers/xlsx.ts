import { Zip, ZipDeflate } from 'fflate';
import { InputError } from '../../errors';
import { joinBytes } from '../source';
import type { Cell, TableWriter, WriteOptions } from './writer';
import {
  DECLARATION,
  FIXED_PARTS,
  SHEET_END,
  SHEET_PATH,
  SHEET_START,
  TEXT_STYLE,
} from './xlsx-parts';

/*
 * Written here because the libraries hold the whole table in memory, and compress it in `blob:`
 * workers, which a strict security policy forbids. No cell has an <f> element, so none is a formula.
 */

const EXCEL_ROWS = 1_048_576;
const EXCEL_CELL_CHARACTERS = 32_767;
const EXCEL_DIGITS = 15;
/** Not "007" or "12E3", nor a long id, which Excel would show as 1.2E+11. */
const NUMBER = /^-?(?:0|[1-9]\d{0,10})(?:\.(\d{1,14}))?(e[-+]\d\d?)?$/;

export function createXlsxWriter({ columns }: WriteOptions): TableWriter {
  const output: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    output.push(bytes);
  });
  const addPart = (path: string): ((xml: string, isLast?: boolean) => void) => {
    const part = new ZipDeflate(path, { level: 3 });
    // A fixed date, so that the same table gives the same bytes.
    part.mtime = new Date(2000, 0, 1);
    zip.add(part);
    return (xml, isLast) => part.push(new TextEncoder().encode(xml), isLast);
  };
  for (const [path, xml] of Object.entries(FIXED_PARTS)) addPart(path)(DECLARATION + xml, true);

  const letters = columns.map((_, index) => columnLetters(index));
  // "1.50" is a number among numbers, but a code among codes such as "3-10" and "007".
  const holdsCodes = columns.map(() => false);
  let rowNumber = 0;
  const rowXml = (row: readonly Cell[]): string => {
    if (++rowNumber > EXCEL_ROWS) throw tooMuchForExcel(`the table has over ${EXCEL_ROWS} rows`);
    const cells = row.map((cell, index) =>
      cellXml(cell, letters[index] + rowNumber, holdsCodes[index] || rowNumber === 1),
    );
    return `<row r="${rowNumber}">${cells.join('')}</row>`;
  };
  const addToSheet = addPart(SHEET_PATH);
  addToSheet(DECLARATION + SHEET_START + rowXml(columns));
  return {
    write(rows) {
      for (const index of columns.keys()) {
        holdsCodes[index] ||= rows.some((row) => isCode(row[index]));
      }
      if (rows.length) addToSheet(rows.map(rowXml).join(''));
      return joinBytes(output.splice(0));
    },
    end() {
      addToSheet(SHEET_END, true);
      zip.end();
      return joinBytes(output.splice(0));
    },
  };
}

function isCode(cell: Cell): boolean {
  return typeof cell === 'string' && /^\d[\w-]*$/.test(cell) && numberStyle(cell) === undefined;
}

/** The style that shows a number as it is spelled. Undefined if a spreadsheet would change it. */
function numberStyle(cell: string): number | undefined {
  // A fraction that a program printed in full loses nothing as a double, though it has 17 digits.
  if (/^-?\d{1,11}\.\d+$/.test(cell) && String(Number(cell)) === cell) return 0;
  const [number, decimals = '', exponent] = NUMBER.exec(cell) ?? [];
  if (!number || cell.replace(/\D/g, '').length > EXCEL_DIGITS) return undefined;
  if (exponent) return 0;
  return Number(cell).toFixed(decimals.length) === cell && !String(Number(cell)).includes('e')
    ? decimals.length
    : undefined;
}

function cellXml(cell: Cell, address: string, isAmongCodes: boolean): string {
  if (typeof cell !== 'string') {
    return Number.isFinite(cell) ? `<c r="${address}"><v>${cell}</v></c>` : '';
  }
  if (cell === '') return '';
  const style = isAmongCodes ? undefined : numberStyle(cell);
  if (style !== undefined) return `<c r="${address}" s="${style}"><v>${cell}</v></c>`;
  if (cell.length > EXCEL_CELL_CHARACTERS) {
    throw tooMuchForExcel(`cell ${address} has over ${EXCEL_CELL_CHARACTERS} characters`);
  }
  // Excel shows a long cell of style "Text" as ####.
  const attributes = `r="${address}" s="${cell.length < 256 ? TEXT_STYLE : 0}" t="inlineStr"`;
  return `<c ${attributes}><is><t xml:space="preserve">${escapeText(cell)}</t></is></c>`;
}

/** XML has no way to hold most control codes, so Excel spells them as _x001B_. */
function escapeText(text: string): string {
  const spelled = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return text
    .replace(/_(?=x[\da-fA-F]{4})|[^\t\n -\ufffd]/g, spelled)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

function tooMuchForExcel(problem: string): InputError {
  return new InputError(`This is more than Excel can hold: ${problem}. Export CSV or JSON Lines.`);
}
