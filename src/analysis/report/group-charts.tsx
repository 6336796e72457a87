import type { ReactElement, ReactNode } from 'react';
import type { GroupFigures } from '../comparison';
import { decimal } from '../wording';
import { CHARACTER_WIDTH, scaleFor, shorten, type Scale } from './axis';
import { AXIS_HEIGHT, BAR_OUTLINE, Canvas, FAINT, MARGIN, QUIET, type ColourScale } from './canvas';

export interface ChartProps {
  groups: GroupFigures[];
  width: number;
}

export function DistributionChart({
  groups,
  width,
  colourOf,
}: ChartProps & { colourOf: ColourScale }): ReactElement {
  const tallest = Math.max(...groups.flatMap(({ distribution }) => distribution));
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
              {...BAR_OUTLINE}
            />
          );
        })
      }
    />
  );
}

export function extentOf({ mean }: GroupFigures): [number, number] {
  return mean.interval ?? [mean.value, mean.value];
}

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

interface GroupRowsProps extends ChartProps {
  name: string;
  axisLabel: string;
  covering: number[];
  draw: (group: GroupFigures, scale: Scale, rowHeight: number) => ReactNode;
}

function GroupRows({
  groups,
  width,
  name,
  axisLabel,
  covering,
  draw,
}: GroupRowsProps): ReactElement {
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
