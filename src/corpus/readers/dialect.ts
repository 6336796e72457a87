import { isUsualName } from '../columns';
import { type GridRow, usualWidth } from '../header';
import { RecordParser } from './records';

const SEPARATORS = [',', '\t', ';', '|'];
const SAMPLE_ROWS = 200;

/** Excel reads a first line such as "sep=;" as an instruction. */
export function declaredSeparator(sample: string): string | undefined {
  return /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(sample)?.[1];
}

export function sampleRows(sample: string, separator: string): GridRow[] {
  const rows = new RecordParser({ separator }).parse(sample, true, SAMPLE_ROWS);
  return declaredSeparator(sample) ? rows.slice(1) : rows;
}

/** The separator that cuts the sample into the most regular table; `usual` if none does. */
export function detectSeparator(sample: string, usual: string): string {
  const scores = SEPARATORS.map((separator) => {
    const rows = sampleRows(sample, separator);
    const width = usualWidth(rows);
    const isNamed = rows
      .slice(0, 10)
      .some(({ cells }) => cells.length > 1 && cells.some(isUsualName));
    if (width < 2 && !isNamed) return 0;
    const regularity = shareOf(rows, (row) => row.cells.length === width);
    const strayQuotes = shareOf(rows, (row) => row.cells.some((cell) => /^"[^"]*$/.test(cell)));
    const evidence = isNamed ? 1 + regularity : regularity - proseShare(rows, separator);
    return (
      evidence - strayQuotes / 2 + (separator === usual ? 0.02 : 0) + Math.min(width, 9) / 1000
    );
  });
  const best = Math.max(...scores);
  return best > 0.4 ? SEPARATORS[scores.indexOf(best)] : usual;
}

/** Whether text of no known format is a table, such as Excel's "Unicode Text" or CSV in a pipe. */
export function looksLikeTable(sample: string): boolean {
  if (declaredSeparator(sample)) return true;
  const separator = detectSeparator(sample, '\t');
  const rows = sampleRows(sample, separator);
  const width = usualWidth(rows);
  const isShort = (cell: string): boolean => cell.length < 40 && !/[.!]$/.test(cell.trim());
  const header = rows
    .slice(0, 10)
    .find(({ cells }) => cells.filter((cell) => cell.trim()).length > 1);
  if (!header || rows.length < 2) return false;
  const isUnspaced = separator === '\t' || !header.cells.some((cell) => cell.startsWith(' '));
  const areNames = header.cells.every(isShort);
  if (areNames && header.cells.some(isUsualName) && header === rows[0] && isUnspaced) return true;
  // Prose has tabs too, but at the start of a line or after a bullet.
  const isRegular = (row: GridRow): boolean =>
    row.cells.length === width && !/^(?:[-*•]|\w{1,2}[.)])$/.test(row.cells[0]);
  const body = rows.slice(rows.indexOf(header));
  if (width < 2 || body.length < 2 || shareOf(body, isRegular) < 0.8) return false;
  if (shareOf(body, (row) => row.cells[0] === '') > 0.5) return false;
  return (
    separator === '\t' ||
    (areNames && (isUnspaced || header.cells.some(isUsualName)) && proseShare(body, separator) < 1)
  );
}

/** Punctuation inside a sentence has a space after it, and a separator seldom has. */
function proseShare(rows: GridRow[], separator: string): number {
  if (separator === '\t' || separator === '|') return 0;
  const [first] = rows;
  const isSpacedHeader =
    first.cells.length > 1 && first.cells.every((cell) => /^ ?\w+$/.test(cell));
  if (isSpacedHeader) return 0;
  return shareOf(rows, (row) => row.cells.slice(1).some((cell) => cell.startsWith(' ')));
}

function shareOf(rows: GridRow[], test: (row: GridRow) => boolean): number {
  return rows.filter(test).length / rows.length;
}
