import type { ReactElement } from 'react';
import { decimal } from '../wording';
import { scaleFor } from './axis';
import { AXIS_HEIGHT, BAR_OUTLINE, Canvas, Levels, QUIET, type ColourScale } from './canvas';

/** The space around the bars. */
export const HISTOGRAM_INSET = { top: 8, right: 12, bottom: AXIS_HEIGHT, left: 36 };
const HEIGHT = 200;
/** Keeps the ticks of the count axis whole. */
const LEAST_CEILING = 5;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

interface HistogramChartProps {
  /** In equal bins from 0 to 1. */
  counts: number[];
  /** What is counted, in the singular. */
  noun: string;
  width: number;
  colourOf: ColourScale;
  isFaded?: (bin: number) => boolean;
}

export function HistogramChart({
  counts,
  noun,
  width,
  colourOf,
  isFaded,
}: HistogramChartProps): ReactElement {
  const { top, left } = HISTOGRAM_INSET;
  const [right, bottom] = [width - HISTOGRAM_INSET.right, HEIGHT - HISTOGRAM_INSET.bottom];
  const x = scaleFor([0, 1], [left, right]);
  const y = scaleFor([0, LEAST_CEILING, ...counts], [bottom, top]);
  return (
    <Canvas width={width} height={HEIGHT} name={`A histogram of ${noun}s by specificity`}>
      <Levels scale={y} left={left} right={right} label={(count) => COMPACT.format(count)} />
      {counts.map((count, bin) => (
        <rect
          key={bin}
          {...BAR_OUTLINE}
          x={x.place(bin / counts.length) + 0.5}
          y={y.place(count)}
          width={(right - left) / counts.length - 1}
          height={bottom - y.place(count)}
          fill={colourOf((bin + 0.5) / counts.length)}
          opacity={isFaded?.(bin) ? 0.3 : 1}
        />
      ))}
      {x.ticks.map((tick) => (
        <text key={tick} x={x.place(tick)} y={bottom + 16} textAnchor="middle" opacity={QUIET}>
          {decimal(tick, x.digits)}
        </text>
      ))}
      <text x={right} y={HEIGHT - 5} textAnchor="end" opacity={QUIET}>
        Specificity of {noun}s
      </text>
    </Canvas>
  );
}
