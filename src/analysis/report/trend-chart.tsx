import type { ReactElement } from 'react';
import type { GroupFigures } from '../comparison';
import { decimal } from '../wording';
import { CHARACTER_WIDTH, scaleFor, shorten } from './axis';
import { AXIS_HEIGHT, Canvas, Levels, MARGIN, QUIET } from './canvas';
import { extentOf, type ChartProps } from './group-charts';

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
      <Levels scale={y} left={left} right={width} label={(tick) => decimal(tick, y.digits)} />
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
