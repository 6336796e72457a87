import type { ReactElement, ReactNode } from 'react';
import type { Scale } from './axis';

/*
 * Plain SVG drawn in `currentColor`, so that the page, a saved picture and the report (which is
 * written without a DOM) all show the same chart.
 */

export type ColourScale = (specificity: number) => string;

export const AXIS_HEIGHT = 40;
export const MARGIN = 16;
/** The opacity of grid lines, and of labels. */
export const FAINT = 0.14;
export const QUIET = 0.75;
export const BAR_OUTLINE = { stroke: 'currentColor', strokeOpacity: 0.45, strokeWidth: 0.5 };

interface CanvasProps {
  width: number;
  height: number;
  name: string;
  children: ReactNode;
}

export function Canvas({ width, height, name, children }: CanvasProps): ReactElement {
  return (
    <svg
      {...{ width, height }}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={name}
      fill="currentColor"
      fontSize={12}
    >
      {children}
    </svg>
  );
}

interface LevelsProps {
  scale: Scale;
  left: number;
  right: number;
  label: (tick: number) => string;
}

/** A vertical axis: a line across the chart at each tick, labelled on the left. */
export function Levels({ scale, left, right, label }: LevelsProps): ReactElement[] {
  return scale.ticks.map((tick) => (
    <g key={tick} transform={`translate(0 ${scale.place(tick)})`}>
      <line x1={left} x2={right} stroke="currentColor" opacity={FAINT} />
      <text x={left - 6} y={4} textAnchor="end" opacity={QUIET}>
        {label(tick)}
      </text>
    </g>
  ));
}
