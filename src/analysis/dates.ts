const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
export const DAY_MS = 86_400_000;

type DateParts = [year: number, month: number, day: number];

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ].*)?)?$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?:,? .*)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const DAY_THEN_NAME = /^(?:(\d\d?)(?:st|nd|rd|th)?[ -])?([a-z]{3,9})\.?[ -](\d{4})(?:,? .*)?$/i;
// The optional time before the year is how Twitter writes a date.
const NAME_THEN_DAY =
  /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (?:[\d:]{8} \S+ )?(\d{4})(?:,? .*)?$/i;

export interface DateColumn {
  /** Days since 1970, as written (no time zone is applied). NaN where a cell is no date. */
  days: Float64Array;
  /** Set if the cells leave the order of day and month open. */
  assumption: string | null;
}

/** The whole column decides whether 03/04/2021 is in March or in April. */
export function readDates(cells: readonly string[]): DateColumn {
  let hasYearLast = false;
  let dayFirst = 0;
  let monthFirst = 0;
  for (const cell of cells) {
    const [, first, separator, second] = YEAR_LAST.exec(cell.trim()) ?? [];
    if (!first) continue;
    hasYearLast = true;
    if (Number(first) > 12 || separator === '.') dayFirst++;
    else if (Number(second) > 12) monthFirst++;
  }
  const isOpen = hasYearLast && dayFirst + monthFirst === 0;
  return {
    days: Float64Array.from(cells, (cell) => toDays(partsOf(cell.trim(), dayFirst > monthFirst))),
    assumption: isOpen ? 'Dates such as 03/04/2021 were read with the month first.' : null,
  };
}

function partsOf(cell: string, isDayFirst: boolean): DateParts | null {
  let match = YEAR_FIRST.exec(cell);
  if (match) return [Number(match[1]), Number(match[2]), Number(match[3] ?? 1)];
  if ((match = YEAR_LAST.exec(cell))) {
    const [first, second, year] = [match[1], match[3], match[4]].map(Number);
    // Two-digit years as POSIX reads them.
    const fullYear = match[4].length === 4 ? year : year + (year < 69 ? 2000 : 1900);
    return isDayFirst ? [fullYear, second, first] : [fullYear, first, second];
  }
  const named = cell.replace(WEEKDAY, '');
  const month = (name: string): number => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
  if ((match = DAY_THEN_NAME.exec(named))) {
    return [Number(match[3]), month(match[2]), Number(match[1] ?? 1)];
  }
  match = NAME_THEN_DAY.exec(named);
  return match && [Number(match[3]), month(match[1]), Number(match[2])];
}

function toDays(parts: DateParts | null): number {
  if (!parts) return NaN;
  const [year, month, day] = parts;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.getTime() / DAY_MS : NaN;
}

/** 2021-04-03 */
export function formatDay(days: number): string {
  return new Date(days * DAY_MS).toISOString().slice(0, 10);
}
