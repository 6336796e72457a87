/* Props that make every recharts chart look like the rest of the app, in either theme. */

const SERIES_COUNT = 6;
const DASHES = [undefined, '6 3', '2 3', '8 3 2 3'];

export const AXIS = {
  stroke: 'var(--edge)',
  tickLine: false,
  tick: { fill: 'var(--ink-soft)', fontSize: 12 },
} as const;

export const AXIS_LABEL = { fill: 'var(--ink-soft)', fontSize: 12 } as const;

export const GRID = { stroke: 'var(--rule)', vertical: false } as const;

export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: 'var(--edge)', fill: 'var(--sunken)' },
  contentStyle: {
    background: 'var(--surface)',
    border: '1px solid var(--rule)',
    borderRadius: 'var(--radius)',
    fontSize: 'var(--text-small)',
  },
  itemStyle: { color: 'var(--ink)' },
} as const;

export function seriesColour(index: number): string {
  return `var(--series-${index % SERIES_COUNT})`;
}

interface LineStyle {
  stroke: string;
  strokeDasharray?: string;
  strokeWidth: number;
  dot: false;
  isAnimationActive: false;
}

/** Lines differ in dashes as well as in colour. */
export function lineStyle(index: number): LineStyle {
  return {
    stroke: seriesColour(index),
    strokeDasharray: DASHES[index % DASHES.length],
    strokeWidth: 1.75,
    dot: false,
    isAnimationActive: false,
  };
}
