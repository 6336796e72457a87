import { type ReactNode } from 'react';
import { describeFilter, SHORT_BELOW } from '../../analysis/filter';
import type { FilterResult } from '../../analysis/filtering';
import type { Overview } from '../../analysis/overview';
import { HistogramChart } from '../../analysis/report/histogram-chart';
import { FilterTable } from '../../analysis/report/tables';
import type { FilterSettings } from '../../analysis/settings';
import { Callout } from '../ui/callout';
import { NumberField, Segmented } from '../ui/fields';
import { excerpt, formatCount, plural } from '../ui/format';
import { ScoreBadge } from '../ui/heat';
import { specificityColour } from '../ui/scale';
import { useAnswer } from '../ui/use-answer';
import { Chart } from './chart';
import { fileName } from './exporting';
import { LevelChoice } from './level-choice';
import { changeSettings } from './saving';
import { corpusWorker, type OpenCorpus } from './store';
import { TableDownload } from './table-download';

const FIRST_FILTER: FilterSettings = {
  level: 'row',
  remove: 'general',
  by: 'percentile',
  value: 25,
};

/** The field for the filter's number, and where that number starts. */
function valueField(
  { level, remove, by }: FilterSettings,
  { counts }: Overview,
): { label: string; step: number; value: number } {
  if (by === 'percentile')
    return { label: 'Per cent to remove', step: 5, value: FIRST_FILTER.value };
  if (by === 'count')
    return { label: 'Number to keep', step: 1, value: Math.ceil(counts[level] / 2) };
  return remove === 'general'
    ? { label: 'Lowest score to keep', step: 0.05, value: 0.3 }
    : { label: 'Fewest words to keep', step: 1, value: SHORT_BELOW };
}

export function FilterPanel({ overview, settings, revision }: OpenCorpus): ReactNode {
  const filter = settings.filter ?? FIRST_FILTER;
  const { value: result, error } = useAnswer([filter, revision], async (job) => ({
    ...filter,
    ...(await corpusWorker.call('previewFilter', filter, job)),
  }));

  function change(part: Partial<FilterSettings>): void {
    const next = { ...filter, ...part };
    const [before, after] = [filter, next].map((each) => valueField(each, overview));
    changeSettings({
      filter: before.label === after.label ? next : { ...next, value: after.value },
    });
  }

  return (
    <>
      <div className="row controls">
        <LevelChoice
          label="Filter"
          overview={overview}
          value={filter.level}
          onChange={(level) => change({ level })}
        />
        <Segmented
          label="Remove"
          value={filter.remove}
          options={[
            { value: 'general', label: 'General' },
            { value: 'short', label: 'Short' },
          ]}
          onChange={(remove) => change({ remove })}
        />
        <Segmented
          label="By"
          value={filter.by}
          options={[
            { value: 'threshold', label: 'Threshold' },
            { value: 'percentile', label: 'Percentile' },
            { value: 'count', label: 'Count' },
          ]}
          onChange={(by) => change({ by })}
        />
        <NumberField
          {...valueField(filter, overview)}
          min={0}
          value={filter.value}
          onChange={(value) => change({ value })}
        />
      </div>
      {error && <Callout tone="error">{error}</Callout>}
      {result && (
        <>
          <div className="columns">
            <div className="stack">
              <p className="prose" role="status">
                {formatCount(result.kept.count)} of{' '}
                {plural(overview.counts[result.level], result.level)} remain:{' '}
                {describeFilter(result, `${result.level}s`)}.
              </p>
              <FilterTable result={result} level={result.level} />
              <TableDownload
                overview={overview}
                onDownload={() => changeSettings({ filter })}
                tables={[
                  { label: 'Download kept', name: 'kept', request: { of: 'kept', filter } },
                  {
                    label: 'Download removed',
                    name: 'removed',
                    request: { of: 'removed', filter },
                  },
                ]}
              />
            </div>
            <Chart title="What is kept" fileName={fileName(overview, 'kept')}>
              {(width) => (
                <HistogramChart
                  counts={result.kept.histogram}
                  noun={result.level}
                  width={width}
                  colourOf={specificityColour}
                />
              )}
            </Chart>
          </div>
          <Borderline {...result} />
        </>
      )}
    </>
  );
}

/** The items on either side of the cut. */
function Borderline({ kept, removed }: FilterResult): ReactNode {
  return (
    <div className="columns">
      {Object.entries({ 'Only just removed': removed, 'Only just kept': kept }).map(
        ([title, { borderline }]) => (
          <div key={title} className="stack tight">
            <h3>{title}</h3>
            {borderline.length === 0 && <p className="muted">Nothing.</p>}
            <ul className="plain-list borderline">
              {borderline.map(({ item, mean, excerpt: text }) => (
                <li key={item}>
                  <ScoreBadge score={mean} />
                  <span className="prose">{excerpt(text, 160)}</span>
                </li>
              ))}
            </ul>
          </div>
        ),
      )}
    </div>
  );
}
