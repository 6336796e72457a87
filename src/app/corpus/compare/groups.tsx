import type { ReactNode } from 'react';
import { pairOf, type GroupChoice } from '../../../analysis/groups';
import { DistributionChart, MeansChart } from '../../../analysis/report/group-charts';
import { GroupTable, TrendTable } from '../../../analysis/report/tables';
import { TrendChart } from '../../../analysis/report/trend-chart';
import type { ComparisonSettings } from '../../../analysis/settings';
import { describeTrend } from '../../../analysis/wording';
import { Callout } from '../../ui/callout';
import { Checkbox } from '../../ui/fields';
import { Section } from '../../ui/page';
import { ProgressBar } from '../../ui/progress-bar';
import { specificityColour } from '../../ui/scale';
import { useAnswer } from '../../ui/use-answer';
import { Chart } from '../chart';
import { fileName } from '../exporting';
import { corpusWorker, type OpenCorpus } from '../store';
import { TwoGroups } from './two-groups';

interface GroupsProps extends OpenCorpus {
  choice: GroupChoice;
  onChange: (change: Partial<ComparisonSettings>) => void;
}

export function Groups({ overview, settings, revision, choice, onChange }: GroupsProps): ReactNode {
  const { value, error, isStale } = useAnswer([choice, revision], async (job) => ({
    shown: choice,
    comparison: await corpusWorker.call('compare', choice, job),
  }));
  if (error && !isStale) return <Callout tone="error">{error}</Callout>;
  if (!value) return <ProgressBar label="Resampling the documents" />;

  const { shown, comparison } = value;
  const { column, level } = shown;
  const { groups, trend } = comparison;
  if (groups.length === 0) {
    return (
      <Callout>
        No {level} has both a score and a single value of “{column}”.
      </Callout>
    );
  }
  const pair = pairOf(comparison, settings.comparison.pair);
  return (
    <div className="stack loose" aria-busy={isStale}>
      <div className="stack">
        <div className="columns">
          <Chart
            title={trend ? 'Trend' : 'Means'}
            fileName={fileName(overview, `means by ${column}`)}
          >
            {(width) =>
              trend ? (
                <TrendChart {...{ groups, width, column }} />
              ) : (
                <MeansChart {...{ groups, width }} />
              )
            }
          </Chart>
          <Chart title="Distributions" fileName={fileName(overview, `distributions by ${column}`)}>
            {(width) => <DistributionChart {...{ groups, width }} colourOf={specificityColour} />}
          </Chart>
        </div>
        <GroupTable {...{ comparison, column, level }} />
        {(trend ?? shown.byValue) && (
          <Checkbox
            label="Make each value a group of its own"
            value={choice.byValue}
            onChange={(byValue) => onChange({ byValue, pair: null })}
          />
        )}
      </div>
      {trend && (
        <Section title="The trend">
          <p className="prose measure">{describeTrend(trend, column)}</p>
          <TrendTable trend={trend} column={column} />
        </Section>
      )}
      {pair && (
        <TwoGroups
          choice={{ ...shown, pair }}
          labels={comparison.labels}
          revision={revision}
          onChange={(pair) => onChange({ pair })}
        />
      )}
    </div>
  );
}
