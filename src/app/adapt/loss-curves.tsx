import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from 'recharts';
import type { Losses } from '../../specificity/model';
import { Figure } from '../charts/figure';
import { AXIS, GRID, lineStyle } from '../charts/style';
import type { CurvePoint } from './course';

const LOSSES: { key: keyof Losses; title: string; about: string }[] = [
  {
    key: 'supervised',
    title: 'Cross-entropy',
    about: 'distance from the labels or starting scores',
  },
  { key: 'consistency', title: 'Consistency', about: 'how much noise changes a score' },
  { key: 'distribution', title: 'Distribution', about: 'distance from the reference' },
];

const short = (value: number): string => String(Number(value.toPrecision(3)));

/** One small chart for each loss, because their sizes differ a hundredfold. */
export function LossCurves({ curve, steps }: { curve: CurvePoint[]; steps: number }): ReactNode {
  return (
    <div className="stack tight">
      {LOSSES.map(({ key, title, about }, index) => {
        const values = curve.map((point) => point[key]);
        const isOff = values.length > 0 && values.every((value) => value === 0);
        const course = [values.at(0) ?? 0, values.at(-1) ?? 0].map(short).join(' to ');
        return (
          <div key={key}>
            <p className="small">
              <strong>{title}</strong> <span className="muted">{isOff ? 'is off' : about}</span>
            </p>
            <Figure label={`${title} loss by step, from ${course}`} height={84}>
              <LineChart data={curve} accessibilityLayer={false}>
                <CartesianGrid {...GRID} />
                <XAxis {...AXIS} dataKey="step" type="number" domain={[0, steps]} height={20} />
                <YAxis
                  {...AXIS}
                  axisLine={false}
                  width={52}
                  tickCount={3}
                  domain={['auto', 'auto']}
                  tickFormatter={short}
                />
                <Line {...lineStyle(index)} strokeDasharray={undefined} dataKey={key} />
              </LineChart>
            </Figure>
          </div>
        );
      })}
    </div>
  );
}
