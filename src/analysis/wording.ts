import type { Difference, Trend } from './comparison';
import type { Estimate } from './resampling';

const NO_FIGURE = '–';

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

/** Whether the interval lies wholly on one side of 0. */
function isClear({ interval }: Estimate): boolean {
  return interval !== null && interval[0] * interval[1] > 0;
}

const NOT_ADJUSTABLE = 'Length cannot be allowed for in these data.';

/** The finding in plain words, claiming only what the intervals support. */
export function describeDifference({ groups, raw, adjusted }: Difference, column: string): string {
  if (!raw.slope.interval) return 'Each group needs at least two documents for an interval.';
  const [first, second] = groups.map(({ label }) => `“${label}”`);
  const finding = (slope: Estimate): string =>
    isClear(slope)
      ? `${first} scores ${decimal(Math.abs(slope.value))} ${slope.value > 0 ? 'higher' : 'lower'} than ${second}`
      : `${first} and ${second} do not clearly differ`;
  return (
    `By ${column}, ${finding(raw.slope)}. ` +
    (adjusted.slope.interval ? `At equal length, ${finding(adjusted.slope)}.` : NOT_ADJUSTABLE)
  );
}

export function trendStep({ kind }: Trend, column: string): string {
  return kind === 'date' || /^year$/i.test(column) ? 'year' : `unit of ${column}`;
}

export function describeTrend(trend: Trend, column: string): string {
  const { raw, adjusted } = trend;
  if (!raw.slope.interval) return 'A trend needs at least two documents for an interval.';
  const course = (slope: Estimate): string =>
    isClear(slope)
      ? `${slope.value > 0 ? 'rises' : 'falls'} by ${decimal(Math.abs(slope.value), digitsFor(raw.slope))} ` +
        `for each ${trendStep(trend, column)}`
      : 'has no clear linear trend';
  return (
    `Specificity ${course(raw.slope)}. ` +
    (adjusted.slope.interval ? `At equal length, it ${course(adjusted.slope)}.` : NOT_ADJUSTABLE)
  );
}
