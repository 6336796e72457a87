import type { ReactElement, ReactNode } from 'react';
import type { GroupFigures } from '../comparison';
import { decimal } from '../wording';
import { CHARACTER_WIDTH, scaleFor, shorten, type Scale } from './axis';

/*
 * Plain SVG drawn in `currentColor`, so that the page, a saved picture and the report (which is
 * written without a DOM) all show the same chart.
 */

export type ColourScale = (specificity: number) => string;

interface ChartProps<Group = GroupFigures> {
  groups: Group[];
  width: number;
}

const AXIS_HEIGHT = 40;
const MARGIN = 16;
const FAINT = 0.14;
const QUIET = 0.75;

interface DistributionProps extends ChartProps<Pick<GroupFigures, 'label' | 'distribution'>> {
  colourOf: ColourScale;
}

export function DistributionChart({ groups, width, colourOf }: DistributionProps): ReactElement {
  const tallest = Math.max(...groups.flatMap(({ distribution }) => distribution)) || 1;
  return (
    <GroupRows
      {...{ groups, width }}
      name="The distribution of scores in each group"
      axisLabel="Specificity, from general to specific"
      covering={[0, 1]}
      draw={({ distribution }, scale, rowHeight) =>
        distribution.map((share, bin) => {
          const [left, right] = [bin, bin + 1].map((edge) =>
            scale.place(edge / distribution.length),
          );
          const height = (share / tallest) * (rowHeight - 8);
          return (
            <rect
              key={bin}
              x={left + 0.5}
              y={rowHeight - 4 - height}
              width={right - left - 1}
              height={height}
              fill={colourOf((bin + 0.5) / distribution.length)}
              stroke="currentColor"
              strokeOpacity={0.3}
              strokeWidth={0.5}
            />
          );
        })
      }
    />
  );
}

const extentOf = ({ mean }: GroupFigures): [number, number] =>
  mean.interval ?? [mean.value, mean.value];

export function MeansChart({ groups, width }: ChartProps): ReactElement {
  return (
    <GroupRows
      {...{ groups, width }}
      name="Each group’s mean, with its 95% interval"
      axisLabel="Mean specificity, with 95% interval"
      covering={groups.flatMap(extentOf)}
      draw={(group, scale, rowHeight) => {
        const [x1, x2] = extentOf(group).map((end) => scale.place(end));
        const y = rowHeight / 2;
        return (
          <>
            <line {...{ x1, x2 }} y1={y} y2={y} stroke="currentColor" strokeWidth={1.5} />
            <circle cx={scale.place(group.mean.value)} cy={y} r={4} />
          </>
        );
      }}
    />
  );
}

const TREND_HEIGHT = 320;

/** Each period or range stands at the mean of its values, so gaps in time show as gaps. */
export function TrendChart({
  groups,
  width,
  column,
}: ChartProps & { column: string }): ReactElement {
  const [left, bottom] = [48, TREND_HEIGHT - AXIS_HEIGHT];
  const y = scaleFor(groups.flatMap(extentOf), [bottom, 12]);
  const positions = groups.map(({ position }) => position ?? 0);
  const span = positions[positions.length - 1] - positions[0];
  const xs = positions.map((at) => left + 16 + ((at - positions[0]) / span) * (width - left - 32));
  return (
    <Canvas width={width} height={TREND_HEIGHT} name={`Mean specificity by ${column}`}>
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y.place(tick)})`}>
          <line x1={left} x2={width} stroke="currentColor" opacity={FAINT} />
          <text x={left - 8} y={4} textAnchor="end" opacity={QUIET}>
            {decimal(tick, y.digits)}
          </text>
        </g>
      ))}
      <polyline
        points={groups.map(({ mean }, index) => `${xs[index]},${y.place(mean.value)}`).join(' ')}
        fill="none"
        stroke="currentColor"
        opacity={0.35}
      />
      {groups.map((group, index) => {
        const [y1, y2] = extentOf(group).map((end) => y.place(end));
        return (
          <g key={group.label} transform={`translate(${xs[index]} 0)`}>
            <line {...{ y1, y2 }} stroke="currentColor" strokeWidth={1.5} />
            <circle cy={y.place(group.mean.value)} r={3.5} />
          </g>
        );
      })}
      {spacedLabels(groups, xs, width).map(({ label, x }) => (
        <text key={label} x={x} y={bottom + 19} textAnchor="middle" opacity={QUIET}>
          {label}
        </text>
      ))}
      <text x={(left + width) / 2} y={TREND_HEIGHT - 3} textAnchor="middle" opacity={QUIET}>
        {shorten(`Mean specificity by ${column}, with 95% intervals`, width - left)}
      </text>
    </Canvas>
  );
}

/** As many of the groups' labels as fit side by side. */
function spacedLabels(
  groups: GroupFigures[],
  xs: number[],
  width: number,
): { label: string; x: number }[] {
  let taken = -Infinity;
  return groups.flatMap(({ label }, index) => {
    const half = (label.length * CHARACTER_WIDTH) / 2;
    const x = Math.min(Math.max(xs[index], half), width - half);
    if (x - half < taken + MARGIN) return [];
    taken = x + half;
    return [{ label, x }];
  });
}

interface GroupRowsProps<Group> extends ChartProps<Group> {
  name: string;
  axisLabel: string;
  covering: number[];
  draw: (group: Group, scale: Scale, rowHeight: number) => ReactNode;
}

function GroupRows<Group extends { label: string }>({
  groups,
  width,
  name,
  axisLabel,
  covering,
  draw,
}: GroupRowsProps<Group>): ReactElement {
  const rowHeight = Math.max(28, Math.min(110, Math.round(220 / groups.length)));
  const bottom = groups.length * rowHeight;
  const longest = Math.max(...groups.map(({ label }) => label.length + 1)) * CHARACTER_WIDTH;
  const labelWidth = Math.min(longest, 0.36 * width);
  const left = labelWidth + MARGIN;
  const scale = scaleFor(covering, [left, width - MARGIN]);
  return (
    <Canvas width={width} height={bottom + AXIS_HEIGHT} name={name}>
      {scale.ticks.map((tick) => (
        <g key={tick} transform={`translate(${scale.place(tick)} 0)`}>
          <line y2={bottom} stroke="currentColor" opacity={FAINT} />
          <text y={bottom + 16} textAnchor="middle" opacity={QUIET}>
            {decimal(tick, scale.digits)}
          </text>
        </g>
      ))}
      {groups.map((group, index) => (
        <g key={group.label} transform={`translate(0 ${index * rowHeight})`}>
          <text x={labelWidth} y={rowHeight / 2 + 4} textAnchor="end">
            {shorten(group.label, labelWidth)}
          </text>
          {draw(group, scale, rowHeight)}
        </g>
      ))}
      <text x={width - MARGIN} y={bottom + AXIS_HEIGHT - 5} textAnchor="end" opacity={QUIET}>
        {axisLabel}
      </text>
    </Canvas>
  );
}

interface CanvasProps {
  width: number;
  height: number;
  name: string;
  children: ReactNode;
}

function Canvas({ width, height, name, children }: CanvasProps): ReactElement {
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
