import type { ReactNode } from 'react';
import { Bar, ComposedChart, Line, Rectangle, XAxis, YAxis, type BarShapeProps } from 'recharts';
import { normalDensity } from '../../stats/histogram';
import { sum } from '../../stats/moments';
import { formatScore, plural } from '../ui/format';
import { specificityColour } from '../ui/scale';
import { BinPicker, inRange, type BinRange } from './bin-picker';
import { Figure, type LegendEntry } from './figure';
import { AXIS } from './style';

export interface HistogramProps {
  label: string;
  /** From `histogram()`: equal bins over [0, 1]. */
  counts: number[];
  /** What is counted, in the singular. */
  noun?: string;
  /** Names the bars in the legend. */
  barsLabel?: string;
  /** A Gaussian, drawn with the same area as the bars. */
  reference?: { label: string; mean: number; standardDeviation: number };
  /** Other counts in the same bins, drawn as an outline with the same area. */
  outline?: { label: string; counts: number[] };
  /** The least height of the count axis, for charts that are to be compared. */
  ceiling?: number;
  selection?: BinRange | null;
  onSelect?: (range: BinRange | null) => void;
  caption?: ReactNode;
  height?: number;
  fileName?: string;
}

const MARGIN = { top: 8, right: 8, bottom: 0, left: 0 };
const AXIS_HEIGHT = 22;
const REFERENCE_LINE = { stroke: 'var(--ink)', strokeDasharray: '4 3' };
const OUTLINE = { stroke: 'var(--series-1)' };
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** At most five round numbers, from 0 to the first that reaches `highest`. */
function countTicks(highest: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / 4)));
  const step = power * ([1, 2, 3, 5].find((each) => 4 * each * power >= highest) ?? 10);
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
}

export default function Histogram(props: HistogramProps): ReactNode {
  const { counts, noun = 'sentence', reference, outline, selection = null, onSelect } = props;
  const width = 1 / counts.length;
  const total = sum(counts);
  const rows = counts.map((count, bin) => {
    const score = (bin + 0.5) * width;
    return {
      score,
      count,
      range: `${formatScore(bin * width)} to ${formatScore((bin + 1) * width)}`,
      reference:
        reference &&
        total * width * normalDensity(score, reference.mean, reference.standardDeviation),
      outline: outline && (outline.counts[bin] * total) / (sum(outline.counts) || 1),
    };
  });
  const heights = rows.flatMap((row) => [row.count, row.reference ?? 0, row.outline ?? 0]);
  const ticks = countTicks(Math.max(props.ceiling ?? 1, ...heights));
  const top = ticks[ticks.length - 1];
  const axisWidth = top < 100 ? 26 : 40;

  const legend: LegendEntry[] = [];
  if (props.barsLabel) {
    legend.push({ label: props.barsLabel, stroke: 'var(--edge)', fill: 'var(--scale-4)' });
  }
  if (outline) legend.push({ label: outline.label, ...OUTLINE });
  if (reference) legend.push({ label: reference.label, ...REFERENCE_LINE });

  const bar = ({ x, y, width: barWidth, height, index }: BarShapeProps): ReactNode => (
    <Rectangle
      className="histogram-bar"
      {...{ x, y, height, width: barWidth }}
      radius={[2, 2, 0, 0]}
      fill={specificityColour(rows[index].score)}
      stroke={selection && inRange(index, selection) ? 'var(--ink)' : 'var(--edge)'}
      opacity={selection && !inRange(index, selection) ? 0.35 : 1}
    />
  );
  const picker = onSelect && (
    <BinPicker
      labels={rows.map(({ range, count }) => `${range}: ${plural(count, noun)}`)}
      selection={selection}
      onSelect={onSelect}
      inset={{ ...MARGIN, left: axisWidth, bottom: AXIS_HEIGHT }}
    />
  );
  const table = {
    columns: ['Specificity', props.barsLabel ?? 'Count', ...(outline ? [outline.label] : [])],
    rows: rows.map(({ range, count }, bin) => [
      range,
      count,
      ...(outline ? [outline.counts[bin]] : []),
    ]),
  };
  const line = { strokeWidth: 1.5, dot: false, activeDot: false, isAnimationActive: false };

  return (
    <Figure
      fileName={props.fileName}
      label={props.label}
      caption={props.caption}
      height={props.height ?? 180}
      legend={legend}
      overlay={picker}
      table={picker ? undefined : table}
    >
      <ComposedChart data={rows} margin={MARGIN} barCategoryGap={1} accessibilityLayer={false}>
        {/* Bars are laid out on bands; the labels come from a second, continuous axis. */}
        <XAxis dataKey="range" hide height={0} />
        <XAxis
          {...AXIS}
          xAxisId="scale"
          type="number"
          dataKey="score"
          domain={[0, 1]}
          ticks={[0, 0.2, 0.4, 0.6, 0.8, 1]}
          height={AXIS_HEIGHT}
        />
        <YAxis
          {...AXIS}
          axisLine={false}
          width={axisWidth}
          domain={[0, top]}
          ticks={ticks}
          tickFormatter={(count: number) => COMPACT.format(count)}
        />
        <Bar dataKey="count" shape={bar} isAnimationActive={false} />
        {outline && <Line {...line} {...OUTLINE} dataKey="outline" type="step" />}
        {reference && (
          <Line {...line} {...REFERENCE_LINE} xAxisId="scale" dataKey="reference" type="natural" />
        )}
      </ComposedChart>
    </Figure>
  );
}
