import type { ReactNode } from 'react';
import type { ComparisonSettings } from '../../../analysis/settings';
import { Select } from '../../ui/fields';
import { excerpt } from '../../ui/format';
import { LevelChoice } from '../level-choice';
import { changeSettings } from '../saving';
import type { OpenCorpus } from '../store';
import { Groups } from './groups';
import { Rating } from './rating';
import { TopicFitter } from './topic-fitter';

export function Compare(open: OpenCorpus): ReactNode {
  const { overview, settings } = open;
  const { level, column, byValue } = settings.comparison;
  const change = (part: Partial<ComparisonSettings>): void =>
    changeSettings({ comparison: { ...settings.comparison, ...part } });
  const columns = overview.columns.filter((name) => name !== overview.textColumn);
  const choice = column === null ? null : { level, column, byValue };
  return (
    <>
      <div className="row spread controls">
        <div className="row">
          <Select
            label="Group by"
            value={column ?? ''}
            options={[
              { value: '', label: 'Nothing' },
              ...columns.map((value) => ({ value, label: excerpt(value, 40) })),
            ]}
            onChange={(name) => change({ column: name || null, byValue: false, pair: null })}
          />
          <LevelChoice
            label="Count"
            overview={overview}
            value={level}
            onChange={(level) => change({ level })}
          />
        </div>
        <TopicFitter />
      </div>
      {choice ? (
        <Groups {...open} choice={choice} onChange={change} />
      ) : (
        <p className="muted measure">
          Choose a column to compare its groups. A date or a number with many values gives a trend.
          If no column fits, group the rows by their topic.
        </p>
      )}
      <Rating choice={choice} />
    </>
  );
}
