import type { Unzipped } from 'fflate';
import { InputError } from '../../errors';
import { LIMITS } from '../limits';

/* What the parser would lose or choke on is dealt with in the sheets' XML, before it sees them. */

const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const NUMBER_CELL = /<c ([^<>]*\bs="(\d+)"[^<>]*)><v>(\d+(?:\.\d+)?|-[\d.]+)<\/v>/g;
/** A number format of nothing but zeros, such as "000" or "0.00". */
const PADDING = /^0+(?:\.0+)?$/;
const BUILT_IN_TWO_DECIMALS = '2';

export function prepareSheets(name: string, parts: Unzipped): Unzipped {
  const decoder = new TextDecoder();
  const paddings = paddingsOfStyles(decoder.decode(parts['xl/styles.xml']));
  const prepared = Object.entries(parts).map(([path, bytes]): [string, Uint8Array] => {
    if (!/worksheets\/[^/]+\.xml$/.test(path)) return [path, bytes];
    const xml = decoder.decode(bytes);
    checkExtent(name, xml);
    // An error such as #DIV/0! is kept as text, where the parser would leave a blank.
    const withErrors = xml.replace(/(<c [^<>]*\bt=)"e"/g, '$1"str"');
    const result = paddings.some(Boolean) ? withPadding(withErrors, paddings) : withErrors;
    return [path, result === xml ? bytes : new TextEncoder().encode(result)];
  });
  return Object.fromEntries(prepared) as Unzipped;
}

/** The parser fills in every blank, so one cell in a far corner would use up all memory. */
function checkExtent(name: string, xml: string): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters, digits] of xml.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  if (rows * columns > LIMITS.sheetCells) {
    throw new InputError(
      `${name} has a sheet of ${rows} rows by ${columns} columns, over the limit of ` +
        `${LIMITS.sheetCells.toLocaleString('en')} cells. Delete stray cells, or save it as CSV.`,
    );
  }
}

/** For each cell style, its number format if that only pads with zeros. */
function paddingsOfStyles(styles: string): (string | undefined)[] {
  const attribute = (tag: string, name: string): string =>
    tag.split(` ${name}="`)[1]?.split('"')[0] ?? '';
  const codes = new Map([[BUILT_IN_TWO_DECIMALS, '0.00']]);
  for (const tag of styles.match(/<numFmt [^<>]*>/g) ?? []) {
    codes.set(attribute(tag, 'numFmtId'), attribute(tag, 'formatCode'));
  }
  const cellStyles = styles.split('<cellXfs')[1]?.split('</cellXfs>')[0] ?? '';
  return (cellStyles.match(/<xf\b[^<>]*>/g) ?? []).map(
    (tag) => PADDING.exec(codes.get(attribute(tag, 'numFmtId')) ?? '')?.[0],
  );
}

/** An id that is stored as 7 and shown as 007 is read as shown. Nothing is ever rounded. */
function withPadding(xml: string, paddings: (string | undefined)[]): string {
  return xml.replace(NUMBER_CELL, (cell, attributes: string, style: string, stored: string) => {
    const padding = paddings[Number(style)];
    const text = numberText(stored);
    if (!padding || / t="(?!n")/.test(` ${attributes}`) || text.includes('e')) return cell;
    const [zeros, decimals = ''] = padding.split('.');
    const [, sign, whole, fraction] = /^(-?)(\w*)\.?(\d*)/.exec(text)!;
    const shown = [whole.padStart(zeros.length, '0'), fraction.padEnd(decimals.length, '0')];
    const value = sign + shown.filter(Boolean).join('.');
    return `<c ${attributes.replace(/ ?\bt="n"/, '')} t="str"><v>${value}</v>`;
  });
}

/** Whole numbers keep every digit. Excel stores 4.6 as 4.5999999999999996, and Sheets 5 as 5.0. */
export function numberText(stored: string): string {
  return /^-?\d+$|^-?[\d.]{1,16}e/.test(stored) ? stored : String(Number(stored));
}
