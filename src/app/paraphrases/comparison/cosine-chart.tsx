import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import { COSINE_THRESHOLD, type Rule } from '../../../paraphrase/verdict';
import { METHOD_NAMES } from '../../../topics/settings';
import type { WindowSize } from '../../../topics/windows';
import { Figure } from '../../charts/figure';
import { AXIS, AXIS_LABEL, GRID, lineStyle } from '../../charts/style';
import { formatScore } from '../../ui/format';
import { judgeAt, type ModelReading } from './reading';

interface CosineChartProps {
  models: ModelReading[];
  sizes: number[];
  size: WindowSize;
  rule: Rule;
}

export default function CosineChart({ models, sizes, size, rule }: CosineChartProps): ReactNode {
  const points = sizes.map((each) => ({
    size: each,
    cosines: models.map((reading) => judgeAt(reading, each, rule).cosine),
  }));
  // In ink, because the series colours mean topics here.
  const series = models.map(({ model }, index) => ({
    ...lineStyle(index),
    stroke: 'var(--ink)',
    label: METHOD_NAMES[model.settings.method],
  }));
  const table = {
    columns: ['Lines in the window', ...series.map(({ label }) => label)],
    rows: points.map((point) => [point.size, ...point.cosines.map((each) => formatScore(each))]),
  };

  return (
    <div className="stack tight">
      <h3 className="eyebrow">Cosine by window size</h3>
      <Figure label="Cosine by window size" height={190} legend={series} table={table}>
        <LineChart
          data={points}
          accessibilityLayer={false}
          margin={{ top: 8, right: 8, bottom: 14 }}
        >
          <CartesianGrid {...GRID} />
          <XAxis
            {...AXIS}
            dataKey="size"
            type="number"
            domain={['dataMin', 'dataMax']}
            ticks={sizes}
            label={{ ...AXIS_LABEL, value: 'lines in the window', position: 'bottom', offset: -4 }}
          />
          <YAxis {...AXIS} domain={[0, 1]} ticks={[0, 0.5, 1]} width={30} axisLine={false} />
          {size !== 'auto' && <ReferenceLine x={size} stroke="var(--accent)" strokeWidth={2} />}
          <ReferenceLine
            y={COSINE_THRESHOLD}
            stroke="var(--edge)"
            strokeDasharray="2 3"
            label={{ ...AXIS_LABEL, value: 'similar above here', position: 'insideBottomLeft' }}
          />
          {series.map(({ label, ...style }, index) => (
            <Line key={label} {...style} dataKey={`cosines.${index}`} />
          ))}
        </LineChart>
      </Figure>
    </div>
  );
}
