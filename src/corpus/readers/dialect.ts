import { isUsualName } from '../columns';
import { type GridRow, usualWidth } from '../header';
import { SAMPLE_BYTES } from '../limits';
import { RecordParser } from './records';

const SEPARATORS = [',', '\t', ';', '|'];
const SAMPLE_ROWS = 200;
const TOP_ROWS = 10;
const MOST_BYTES_A_CHARACTER = 4;

/** Excel reads a first line such as "sep=;" as an instruction. */
export function declaredSeparator(sample: string): string | undefined {
  return /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(sample)?.[1];
}

export function sampleRows(sample: string, separator: string, headerRow = 0): GridRow[] {
  const parse = (isWhole: boolean): GridRow[] =>
    new RecordParser({ separator }).parse(sample, isWhole, headerRow + SAMPLE_ROWS);
  // A long sample may be cut off inside a quoted cell, whose quote would then look stray.
  const complete = sample.length >= SAMPLE_BYTES / MOST_BYTES_A_CHARACTER ? parse(false) : [];
  const rows = complete.length > 0 ? complete : parse(true);
  return declaredSeparator(sample) ? rows.slice(1) : rows;
}

/** Whether the first line is just "text": one column, whatever marks its sentences hold. */
export function startsWithTextHeader(sample: string): boolean {
  return /^\s*"?(?:text|sentence)"? *[\r\n]/i.test(sample);
}

/** The separator that cuts the sample into the best table. Undefined if it has only one column. */
export function detectSeparator(sample: string, usual: string): string | undefined {
  if (startsWithTextHeader(sample)) return undefined;
  const scores = SEPARATORS.map(
    (separator) => evidenceFor(separator, sample) * (separator === usual ? 1.02 : 1),
  );
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined;
}

function evidenceFor(separator: string, sample: string): number {
  const rows = sampleRows(sample, separator);
  const top = rows.slice(0, TOP_ROWS);
  const isNamed = top.some((row) => areNames(row) && row.cells.some(isUsualName));
  // Punctuation inside a sentence has a space after it, and a separator seldom has.
  const mayBeProse = ',;'.includes(separator) && !(top.length > 0 && areNames(top[0]));
  const isCut = ({ cells }: GridRow): boolean =>
    cells.slice(1).some((cell) => !(mayBeProse && cell.startsWith(' ')));
  const cutShare = shareOf(rows, isCut);
  if (!isNamed && !(cutShare > 0.5)) return 0;

  const width = usualWidth(rows);
  const regularity = shareOf(rows, (row) => row.cells.length === width);
  const brokenQuotes = shareOf(rows, (row) => row.hasStrayQuote === true);
  return 2 * Number(isNamed) + cutShare + regularity - brokenQuotes / 2 + Math.min(width, 9) / 500;
}

/** Whether text of no known format is a table, such as Excel's "Unicode Text" or CSV in a pipe. */
export function looksLikeTable(sample: string): boolean {
  if (declaredSeparator(sample)) return true;
  const separator = detectSeparator(sample, '\t');
  if (!separator) return false;
  const rows = sampleRows(sample, separator);
  const start = rows.findIndex(({ cells }) => cells.filter((cell) => cell.trim()).length > 1);
  if (start < 0 || start >= TOP_ROWS) return false;
  const body = rows.slice(start);
  const [header] = body;
  const isSpaced = header.cells.some((cell) => cell.startsWith(' '));
  const isNamed = areNames(header) && header.cells.some(isUsualName);
  if (isNamed && !isSpaced && start === 0) return true;

  // Prose has tabs too, but at the start of a line or after a bullet.
  const width = usualWidth(body);
  const isRegular = ({ cells }: GridRow): boolean =>
    cells.length === width && !/^(?:|[-*•]|\w{1,2}[.)])$/.test(cells[0]);
  if (body.length < 2 || shareOf(body.slice(1), isRegular) < 0.8) return false;
  return separator === '\t' || isNamed || (areNames(header) && !isSpaced);
}

/** Whether cells were joined with no quoting: a writer that quotes leaves no stray quotes. */
export function isUnquoted(sample: string, rows: GridRow[]): boolean {
  const hasQuotedHeader = /^(?:[^\r\n]*\t)?"\w+"[\t\r\n]/.test(sample);
  return !hasQuotedHeader && rows.some((row) => row.hasStrayQuote);
}

/** Not a sentence cut at its commas: no stop, no long piece, no capital and then small letters. */
function areNames({ cells }: GridRow): boolean {
  const isProse = (cell: string): boolean =>
    /[.!]$/.test(cell.trim()) ||
    /^(?: \S+){4}/.test(cell) ||
    (/^\p{Lu}\p{Ll}/u.test(cells[0]) && /^ \p{Ll}/u.test(cell));
  return cells.length > 1 && !cells.some(isProse);
}

function shareOf(rows: GridRow[], test: (row: GridRow) => boolean): number {
  return rows.filter(test).length / rows.length;
}
