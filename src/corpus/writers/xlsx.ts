import { Zip, ZipDeflate } from 'fflate';
import { InputError } from '../../errors';
import { joinBytes } from '../source';
import type { Cell, TableWriter, WriteOptions } from './writer';

/*
 * The least that makes a workbook: one sheet, with its strings inline. Written here because the
 * libraries hold the whole table in memory, and compress it in `blob:` workers, which a strict
 * security policy forbids. No cell has an <f> element, so none is a formula.
 */

const EXCEL_ROWS = 1_048_576;
const EXCEL_CELL_CHARACTERS = 32_767;
/** Excel keeps 15 digits, and shows more than 11 whole ones as 1.2E+11. */
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,10})(?:\.(\d{1,14}))?$/;
const MOST_DIGITS = 15;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

function relationships(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`;
}

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${MEDIA}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${MEDIA}.styles+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${MEDIA}.worksheet+xml"/>
  </Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({
    worksheet: 'worksheets/sheet1.xml',
    styles: 'styles.xml',
  }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
    <sheets><sheet name="Particulars" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,
  // Style 1 is Excel's "Text", under which "=1+1" and "007" stay as they are even when edited.
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf numFmtId="0"/></cellStyleXfs>
    <cellXfs count="2"><xf numFmtId="0" xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/></cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};
const SHEET_START = `<worksheet ${MAIN}>
  <sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
  </sheetView></sheetViews>
  <sheetData>`;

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
  let rowNumber = 0;
  const rowXml = (row: readonly Cell[]): string => {
    if (++rowNumber > EXCEL_ROWS) throw tooMuchForExcel(`the table has over ${EXCEL_ROWS} rows`);
    const cells = row.map((cell, index) => cellXml(cell, letters[index] + rowNumber));
    return `<row r="${rowNumber}">${cells.join('')}</row>`;
  };
  const addToSheet = addPart('xl/worksheets/sheet1.xml');
  addToSheet(DECLARATION + SHEET_START + rowXml(columns));
  return {
    write(rows) {
      if (rows.length) addToSheet(rows.map(rowXml).join(''));
      return joinBytes(output.splice(0));
    },
    end() {
      addToSheet('</sheetData></worksheet>', true);
      zip.end();
      return joinBytes(output.splice(0));
    },
  };
}

function cellXml(cell: Cell, address: string): string {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'number' || isPlainNumber(cell)) {
    return Number.isFinite(Number(cell)) ? `<c r="${address}"><v>${cell}</v></c>` : '';
  }
  if (cell.length > EXCEL_CELL_CHARACTERS) {
    throw tooMuchForExcel(`cell ${address} has over ${EXCEL_CELL_CHARACTERS} characters`);
  }
  // Excel shows a long cell of style "Text" as ####.
  const style = cell.length < 256 ? ' s="1"' : '';
  return `<c r="${address}"${style} t="inlineStr"><is><t xml:space="preserve">${escapeText(cell)}</t></is></c>`;
}

/** Only what a spreadsheet gives back unchanged: not "007", "1.50", "12E3" or a 19-digit id. */
function isPlainNumber(cell: string): boolean {
  return (
    PLAIN_NUMBER.test(cell) &&
    cell.replace(/\D/g, '').length <= MOST_DIGITS &&
    String(Number(cell)) === cell
  );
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
