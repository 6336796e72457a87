import type { ReactNode } from 'react';
import { ReferenceLine, Scatter, ScatterChart, XAxis, YAxis } from 'recharts';
import type { ModelComparison } from '../../specificity/model-comparison';
import { Random } from '../../stats/random';
import { Figure } from '../charts/figure';
import { AXIS, AXIS_LABEL, seriesColour } from '../charts/style';

const MOST_POINTS = 400;
const UNIT_AXIS = { ...AXIS, type: 'number', domain: [0, 1], tickCount: 5 } as const;

export function RatingScatter(props: { names: string[]; comparison: ModelComparison }): ReactNode {
  const { ratings, models } = props.comparison;
  const shown = new Random(1).sample([...ratings.keys()], MOST_POINTS);
  // The old model is hollow and the new one filled, so that colour is not the only cue.
  const paints = [
    { stroke: seriesColour(1), fill: 'transparent' },
    { stroke: seriesColour(0), fill: seriesColour(0) },
  ].slice(-models.length);
  return (
    <Figure
      label="Each sentence’s score against its rating. The table beside it gives the agreement."
      height={300}
      legend={paints.map((paint, index) => ({ ...paint, label: props.names[index] }))}
      caption={
        'On the diagonal, score and rating agree.' +
        (ratings.length > MOST_POINTS ? ` A random ${MOST_POINTS} sentences are drawn.` : '')
      }
    >
      <ScatterChart margin={{ top: 8, right: 8, bottom: 16 }} accessibilityLayer={false}>
        <XAxis
          {...UNIT_AXIS}
          dataKey="rating"
          padding={{ left: 10, right: 10 }}
          label={{ ...AXIS_LABEL, value: 'Rating', position: 'bottom', offset: 0 }}
        />
        <YAxis
          {...UNIT_AXIS}
          dataKey="score"
          width={52}
          label={{ ...AXIS_LABEL, value: 'Score', angle: -90, position: 'insideLeft' }}
        />
        <ReferenceLine
          segment={[
            { x: 0, y: 0 },
            { x: 1, y: 1 },
          ]}
          stroke="var(--edge)"
          strokeDasharray="4 3"
        />
        {models.map(({ scores }, index) => (
          <Scatter
            key={index}
            isAnimationActive={false}
            data={shown.map((at) => ({ rating: ratings[at], score: scores[at] }))}
            shape={({ cx, cy }) => (
              <circle {...{ cx, cy, ...paints[index] }} r={2.5} opacity={0.65} />
            )}
          />
        ))}
      </ScatterChart>
    </Figure>
  );
}
