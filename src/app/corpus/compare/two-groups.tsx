import type { ReactNode } from 'react';
import type { GroupChoice } from '../../../analysis/groups';
import { DifferenceTable } from '../../../analysis/report/tables';
import { describeDifference } from '../../../analysis/wording';
import { Callout } from '../../ui/callout';
import { Field, Select } from '../../ui/fields';
import { excerpt } from '../../ui/format';
import { Section } from '../../ui/page';
import { ProgressBar } from '../../ui/progress-bar';
import { useAnswer } from '../../ui/use-answer';
import { corpusWorker } from '../store';

/** A menu of more groups would stall the page, so they are typed instead. */
const LONGEST_MENU = 1000;

interface TwoGroupsProps {
  choice: GroupChoice & { pair: [string, string] };
  labels: string[];
  revision: number;
  onChange: (pair: [string, string]) => void;
}

export function TwoGroups({ choice, labels, revision, onChange }: TwoGroupsProps): ReactNode {
  const { column, level, pair } = choice;
  const {
    value: difference,
    error,
    isStale,
  } = useAnswer([choice, revision], (job) => corpusWorker.call('comparePair', choice, job));

  function choose(side: number, label: string): void {
    // Choosing the other side's group swaps the two.
    const other = label === pair[1 - side] ? pair[side] : pair[1 - side];
    onChange(side === 0 ? [label, other] : [other, label]);
  }

  return (
    <Section title="Two groups">
      <div className="row">
        {['Compare', 'With'].map((label, side) =>
          labels.length <= LONGEST_MENU ? (
            <Select
              key={label}
              label={label}
              value={pair[side]}
              options={labels.map((value) => ({ value, label: excerpt(value, 40) }))}
              onChange={(group) => choose(side, group)}
            />
          ) : (
            <Field key={label + column} label={`${label} (type a value)`}>
              {(attributes) => (
                <input
                  {...attributes}
                  defaultValue={pair[side]}
                  onChange={({ target: { value } }) =>
                    labels.includes(value) && value !== pair[1 - side] && choose(side, value)
                  }
                />
              )}
            </Field>
          ),
        )}
      </div>
      {error && <Callout tone="error">{error}</Callout>}
      {!difference && !error && <ProgressBar label="Resampling the documents" />}
      {difference && (
        <div className="stack" aria-busy={isStale}>
          <p className="prose measure" role="status">
            {describeDifference(difference, column)}
          </p>
          <DifferenceTable difference={difference} level={level} />
        </div>
      )}
    </Section>
  );
}
