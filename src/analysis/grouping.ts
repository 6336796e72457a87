import { DAY_MS, formatDay, readDates } from './dates';

/** A column of numbers with more values than this is an axis, not a set of groups. */
const MOST_NUMBERED_GROUPS = 12;
const MOST_PERIODS = 36;
/** A column stays an axis despite a few cells such as "n/a". */
const LEAST_READABLE_SHARE = 0.9;
const DAYS_A_YEAR = 365.25;

const EMPTY_LABEL = '(empty)';

export interface Grouping {
  labels: string[];
  /** An index into `labels` for each cell, or −1 for one that has no place on the axis. */
  groupOf: Int32Array;
  /** Present if the groups are stretches of a date or a number. */
  axis?: Axis;
}

export interface Axis {
  kind: 'date' | 'number';
  /** Each cell's value, with dates in years. NaN where it has none. */
  positions: Float64Array;
  assumption: string | null;
}

/** Dates fall into periods, many-valued numbers into ranges, and all else into its values. */
export function groupCells(cells: readonly string[]): Grouping {
  const filled = cells.filter((cell) => cell.trim() !== '').length;
  const isReadable = (values: Float64Array): boolean =>
    filled > 0 && values.filter(Number.isFinite).length >= LEAST_READABLE_SHARE * filled;

  const numbers = readNumbers(cells);
  if (isReadable(numbers)) {
    const distinct = new Set(numbers.filter(Number.isFinite)).size;
    return distinct > MOST_NUMBERED_GROUPS ? byRange(numbers) : groupByValue(cells);
  }
  const { days, assumption } = readDates(cells);
  return isReadable(days) ? byPeriod(days, assumption) : groupByValue(cells);
}

/** One group for each distinct value, in the order a person would list them. */
export function groupByValue(cells: readonly string[]): Grouping {
  const values = cells.map((cell) => cell.trim() || EMPTY_LABEL);
  const { compare } = new Intl.Collator('en', { numeric: true });
  const labels = [...new Set(values)].sort(
    (a, b) =>
      Number(a === EMPTY_LABEL) - Number(b === EMPTY_LABEL) ||
      Number(a) - Number(b) ||
      compare(a, b),
  );
  const indices = new Map(labels.map((label, index) => [label, index]));
  return { labels, groupOf: Int32Array.from(values, (value) => indices.get(value) ?? -1) };
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const THOUSANDS = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

/** NaN where a cell is no number. A comma is decimal unless it always stands before thousands. */
export function readNumbers(cells: readonly string[]): Float64Array {
  const values = cells.map((cell) => cell.trim().replace(/^[$€£]\s?|\s?[%€]$/g, ''));
  const isDecimal = values.some((value) => /^[-+]?\d+,\d+$/.test(value) && !THOUSANDS.test(value));
  return Float64Array.from(values, (value) => {
    const plain = isDecimal
      ? value.replaceAll(/\.(?=\d{3}\b)/g, '').replace(',', '.')
      : value.replaceAll(',', '');
    return NUMBER.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : NaN;
  });
}

/** Ranges that hold about as many cells each. Equal values stay together. */
function byRange(positions: Float64Array): Grouping {
  const sorted = positions.filter(Number.isFinite).sort();
  const starts = new Set<number>();
  for (let range = 0; range < MOST_NUMBERED_GROUPS; range++) {
    starts.add(sorted[Math.floor((range * sorted.length) / MOST_NUMBERED_GROUPS)]);
  }
  const lows = [...starts];
  const labels = lows.map((low, range) => {
    const high =
      sorted[(range + 1 < lows.length ? sorted.indexOf(lows[range + 1]) : sorted.length) - 1];
    return low === high ? String(low) : `${low} to ${high}`;
  });
  const groupOf = Int32Array.from(positions, (value) => lows.findLastIndex((low) => low <= value));
  return { labels, groupOf, axis: { kind: 'number', positions, assumption: null } };
}

const yearOf = (days: number): number => new Date(days * DAY_MS).getUTCFullYear();

/** From the finest to the coarsest. Each names a day's period, and the names sort by time. */
const PERIODS: ((days: number) => string)[] = [
  formatDay,
  // 1 January 1970 was a Thursday, three days after a Monday.
  (days) => `Week of ${formatDay(Math.floor((days + 3) / 7) * 7 - 3)}`,
  (days) => formatDay(days).slice(0, 7),
  (days) => `${yearOf(days)} Q${Math.ceil(Number(formatDay(days).slice(5, 7)) / 3)}`,
  (days) => String(yearOf(days)),
  (days) => `${Math.floor(yearOf(days) / 10) * 10}s`,
];

function byPeriod(days: Float64Array, assumption: string | null): Grouping {
  const distinct = [...new Set(days.filter(Number.isFinite).sort())];
  const periodOf =
    PERIODS.find((period) => new Set(distinct.map(period)).size <= MOST_PERIODS) ??
    PERIODS[PERIODS.length - 1];
  const labels = [...new Set(distinct.map(periodOf))];
  const indices = new Map(distinct.map((day) => [day, labels.indexOf(periodOf(day))]));
  return {
    labels,
    groupOf: Int32Array.from(days, (day) => indices.get(day) ?? -1),
    axis: { kind: 'date', positions: days.map((day) => 1970 + day / DAYS_A_YEAR), assumption },
  };
}
