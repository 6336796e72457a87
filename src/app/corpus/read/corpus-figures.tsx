import type { ReactNode } from 'react';
import type { Overview } from '../../../analysis/overview';
import { GENERAL_BELOW } from '../../../analysis/summary';
import { percent } from '../../../analysis/wording';
import { REFERENCE } from '../../../specificity/settings';
import { formatScore, plural } from '../../ui/format';
import { Statistics } from '../../ui/statistics';

export function CorpusFigures({ summary }: Pick<Overview, 'summary'>): ReactNode {
  return (
    <div className="stack tight">
      <p className="small muted">All sentences, beside rated news</p>
      <Statistics
        items={[
          {
            label: 'Mean',
            value: formatScore(summary.mean),
            note: `news: ${formatScore(REFERENCE.mean)}`,
          },
          {
            label: 'Spread',
            value: formatScore(summary.spread),
            note: `news: ${formatScore(REFERENCE.standardDeviation)}`,
          },
          {
            label: 'General',
            value: percent(summary.generalShare),
            note: `under ${GENERAL_BELOW}`,
          },
        ]}
      />
    </div>
  );
}

interface UnscoredProps extends Pick<Overview, 'unscored'> {
  onChoose: (note: string) => void;
}

export function Unscored({ unscored, onChoose }: UnscoredProps): ReactNode {
  return (
    unscored.length > 0 && (
      <div className="small muted">
        <p>Kept without a score:</p>
        <ul className="plain-list">
          {unscored.map(([note, count]) => (
            <li key={note}>
              <button type="button" className="link" onClick={() => onChoose(note)}>
                {note}: {plural(count, 'sentence')}
              </button>
            </li>
          ))}
        </ul>
      </div>
    )
  );
}
