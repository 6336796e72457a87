import { memo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from 'recharts';
import type { CurvePoint } from '../../../storage/paraphrases';
import type { Method } from '../../../topics/settings';
import { Figure } from '../../charts/figure';
import { AXIS, GRID, lineStyle } from '../../charts/style';
import { formatScore } from '../../ui/format';

const CAPTIONS = {
  lda: 'LDA: log-likelihood per word, by Gibbs sweep.',
  plsi: 'pLSI: tempered log-likelihood per word, by EM step.',
};

interface LikelihoodChartProps {
  method: Method;
  curve: CurvePoint[];
}

function LikelihoodChart({ method, curve }: LikelihoodChartProps): ReactNode {
  const chains = [...new Set(curve.map(({ chain }) => chain))].map((chain) =>
    curve.filter((point) => point.chain === chain),
  );
  const table = {
    columns: ['Fit', 'At the start', 'At the end'],
    rows: chains.map((points, index) => [
      index + 1,
      ...[points[0], points[points.length - 1]].map((end) => formatScore(end.logLikelihood)),
    ]),
  };
  const caption = `${CAPTIONS[method]} Flat means settled.`;
  return (
    <Figure label={CAPTIONS[method]} caption={caption} height={130} table={table}>
      <LineChart accessibilityLayer={false} margin={{ top: 8, right: 16 }}>
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="sweep" type="number" domain={[0, 'auto']} tickCount={6} />
        <YAxis
          {...AXIS}
          domain={['auto', 'auto']}
          tickCount={4}
          tickFormatter={(value: number) => formatScore(value, 1)}
          width={40}
          axisLine={false}
        />
        {chains.map((points, index) => (
          <Line
            key={index}
            {...lineStyle(0)}
            strokeWidth={1}
            data={points}
            dataKey="logLikelihood"
          />
        ))}
      </LineChart>
    </Figure>
  );
}

export default memo(LikelihoodChart);
