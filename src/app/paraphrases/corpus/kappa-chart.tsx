import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { LabelLevel } from '../../../paraphrase/corpus';
import type { Trial } from '../../../paraphrase/experiments';
import { METHOD_NAMES, METHODS } from '../../../topics/settings';
import { Figure } from '../../charts/figure';
import { AXIS, AXIS_LABEL, GRID, lineStyle, TOOLTIP } from '../../charts/style';
import { formatScore } from '../../ui/format';
import { RULE_OPTIONS } from '../words';

interface KappaChartProps {
  trials: Trial[];
  by: 'window' | 'topics';
  level: LabelLevel;
}

const AXES = { window: 'window size', topics: 'number of topics' };

export default function KappaChart({ trials, by, level }: KappaChartProps): ReactNode {
  if (trials.length === 0)
    return <p className="muted">There are too few documents to vary the topics.</p>;
  const steps = [...new Set(trials.map((trial) => trial[by]))];
  const series = METHODS.flatMap((method, methodIndex) =>
    RULE_OPTIONS.map(({ value: rule, label }, ruleIndex) => ({
      ...lineStyle(2 * methodIndex + ruleIndex),
      stroke: lineStyle(methodIndex).stroke,
      label: `${METHOD_NAMES[method]}, ${label.toLowerCase()}`,
      kappas: trials
        .filter((trial) => trial.method === method && trial.rule === rule)
        .map(({ evaluation }) => evaluation.measures.topics.kappa[level]),
    })),
  ).filter(({ kappas }) => kappas.length > 0);

  // `auto` is no further size, so it stands apart, as a dot.
  const points = steps.map((step, index) => ({
    step,
    [step === 'auto' ? 'dots' : 'lines']: series.map(({ kappas }) => kappas[index]),
  }));
  const table = {
    columns: [AXES[by], ...series.map(({ label }) => label)],
    rows: steps.map((step, index) => [
      step,
      ...series.map(({ kappas }) => formatScore(kappas[index])),
    ]),
  };
  const [{ topics, window: size, evaluation }] = trials;
  const setting = by === 'window' ? `With ${topics} topics.` : `At window ${size}, one fit each.`;
  const overlap = formatScore(evaluation.measures.overlap.kappa[level]);
  const title = `Kappa by ${AXES[by]}`;

  return (
    <div className="stack tight">
      <h3>{title}</h3>
      <Figure
        label={title}
        caption={`${setting} One answer for all gives 0, and word overlap ${overlap}.`}
        fileName={`kappa-by-${by}`}
        height={260}
        legend={series}
        table={table}
      >
        <LineChart
          data={points}
          accessibilityLayer={false}
          margin={{ top: 8, right: 16, bottom: 14 }}
        >
          <CartesianGrid {...GRID} />
          <XAxis
            {...AXIS}
            dataKey="step"
            label={{ ...AXIS_LABEL, value: AXES[by], position: 'bottom', offset: -4 }}
          />
          <YAxis
            {...AXIS}
            domain={[(least: number) => Math.min(0, Math.floor(least * 4) / 4), 1]}
            width={36}
            axisLine={false}
          />
          <Tooltip {...TOOLTIP} formatter={(value) => formatScore(Number(value))} />
          {series.flatMap(({ label, stroke, strokeDasharray }, index) =>
            ['lines', 'dots'].map((kind) => (
              <Line
                key={label + kind}
                {...lineStyle(0)}
                {...{ stroke, strokeDasharray }}
                name={label}
                dataKey={`${kind}.${index}`}
                dot={{ r: 2.5, strokeDasharray: '', fill: index % 2 ? 'var(--paper)' : stroke }}
              />
            )),
          )}
        </LineChart>
      </Figure>
    </div>
  );
}
