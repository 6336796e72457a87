import type { Difference, Trend } from './comparison';
import type { Estimate } from './resampling';

export const NO_FIGURE = '–';

/** With a true minus sign, and never "−0.000". */
export function decimal(value: number | null, digits = 3): string {
  if (value === null || !Number.isFinite(value)) return NO_FIGURE;
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

export function percent(share: number | null): string {
  return share === null || Number.isNaN(share) ? NO_FIGURE : `${Math.round(100 * share)}%`;
}

export function whole(count: number): string {
  return count.toLocaleString('en');
}

/** "1 row", "1,200 rows" */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function intervalOf({ interval }: Estimate, digits = 3): string {
  return interval ? interval.map((end) => decimal(end, digits)).join(' to ') : NO_FIGURE;
}

/** Enough decimals for two significant digits of a slope, whose unit may be a second or a mile. */
export function digitsFor({ value, interval }: Estimate): number {
  const largest = Math.max(...[value, ...(interval ?? [])].map(Math.abs));
  return largest > 0 ? Math.min(20, Math.max(3, 1 - Math.floor(Math.log10(largest)))) : 3;
}

/** 1 or −1 if the interval lies wholly on one side of 0. */
function clearSign({ interval }: Estimate): number {
  return interval && interval[0] * interval[1] > 0 ? Math.sign(interval[0]) : 0;
}

function atEqualLength(raw: Estimate, adjusted: Estimate, noun: string): string {
  if (!adjusted.interval) return 'Length cannot be allowed for in these data.';
  const [before, after] = [clearSign(raw), clearSign(adjusted)];
  const size = decimal(Math.abs(adjusted.value), digitsFor(adjusted));
  if (after === 0) return `At equal length, there is no clear ${noun}.`;
  if (after === before) return `At equal length, the ${noun} is ${size}.`;
  return `At equal length, it is ${after > 0 ? 'higher' : 'lower'} by ${size}.`;
}

/** The finding in plain words, claiming only what the intervals support. */
export function describeDifference({ groups, raw, adjusted }: Difference, column: string): string {
  const [first, second] = groups.map(({ label }) => `${column} “${label}”`);
  if (!raw.slope.interval) return 'Each group needs at least two documents for an interval.';
  const sign = clearSign(raw.slope);
  const finding =
    sign === 0
      ? `Specificity for ${first} is not clearly different from ${second}.`
      : `Specificity is ${decimal(Math.abs(raw.slope.value))} ${sign > 0 ? 'higher' : 'lower'} ` +
        `for ${first} than for ${second}.`;
  return `${finding} ${atEqualLength(raw.slope, adjusted.slope, 'difference')}`;
}

export function trendStep({ kind }: Trend, column: string): string {
  return kind === 'date' ? 'year' : `unit of ${column}`;
}

export function describeTrend(trend: Trend, column: string): string {
  const { slope } = trend.raw;
  if (!slope.interval) return 'A trend needs at least two documents for an interval.';
  const sign = clearSign(slope);
  const finding =
    sign === 0
      ? `Specificity has no clear linear trend with ${column}.`
      : `Specificity ${sign > 0 ? 'rises' : 'falls'} by ` +
        `${decimal(Math.abs(slope.value), digitsFor(slope))} for each ${trendStep(trend, column)}.`;
  return `${finding} ${atEqualLength(slope, trend.adjusted.slope, 'trend')}`;
}
