import { Fragment, type ReactNode } from 'react';
import type { Context } from '../../../analysis/context';
import type { Level } from '../../../analysis/observations';
import { percent } from '../../../analysis/wording';
import { Callout } from '../../ui/callout';
import { Dialog } from '../../ui/dialog';
import { excerpt, formatCount, formatScore, plural } from '../../ui/format';
import { Heat, ScaleLegend } from '../../ui/heat';
import { bandOf } from '../../ui/scale';
import { Statistics } from '../../ui/statistics';
import { useAnswer } from '../../ui/use-answer';
import { corpusWorker } from '../store';

/** Longer than any sentence that can be scored. */
const LONGEST_SHOWN = 20_000;

interface ContextDialogProps {
  level: Level;
  item: number;
  revision: number;
  onClose: () => void;
}

export function ContextDialog({ level, item, revision, onClose }: ContextDialogProps): ReactNode {
  const { value: context, error } = useAnswer([level, item, revision], (job) =>
    corpusWorker.call('context', { level, item }, job),
  );
  return (
    <Dialog
      wide
      title={level === 'document' ? 'The document' : `The ${level} in its context`}
      onClose={onClose}
    >
      {error && <Callout tone="error">{error}</Callout>}
      {context && (
        <div className="context">
          <div
            className="heatmap prose"
            role="group"
            aria-label="Heatmap"
            tabIndex={0}
            ref={showChosen}
          >
            {context.rows.map(({ row, isChosen, sentences }, place) => (
              <p key={place} className={isChosen ? 'own' : 'neighbour'}>
                <span className="row-number">
                  <span className="visually-hidden">Row </span>
                  {formatCount(row)}
                </span>
                {sentences.map(({ before, text, specificity, isChosen }, index) => (
                  <Fragment key={index}>
                    {excerpt(before, LONGEST_SHOWN)}
                    <Heat score={specificity} chosen={isChosen}>
                      {excerpt(text, LONGEST_SHOWN)}
                    </Heat>
                  </Fragment>
                ))}
              </p>
            ))}
            {context.omitted > 0 && (
              <p className="small muted">{plural(context.omitted, 'more sentence')} not shown.</p>
            )}
          </div>
          <div className="stack">
            <Figures level={level} summary={context.summary} />
            <dl className="cells small">
              {context.cells.map(([column, value]) => (
                <div key={column}>
                  <dt className="muted">{excerpt(column, 60)}</dt>
                  <dd>{excerpt(value)}</dd>
                </div>
              ))}
            </dl>
            <ScaleLegend />
          </div>
        </div>
      )}
    </Dialog>
  );
}

function showChosen(heatmap: HTMLElement | null): void {
  const chosen = heatmap?.querySelector('.chosen') ?? heatmap?.querySelector('.own');
  chosen?.scrollIntoView({ block: 'nearest' });
}

function Figures({ level, summary }: { level: Level } & Pick<Context, 'summary'>): ReactNode {
  const { mean, note, words, sentences } = summary;
  if (mean === null) return <p>No score: {note}.</p>;
  const items =
    level === 'sentence'
      ? [
          { label: 'Score', value: formatScore(mean), note: bandOf(mean) },
          { label: 'Words', value: formatCount(words) },
        ]
      : [
          { label: 'Mean', value: formatScore(mean), note: plural(sentences, 'sentence') },
          {
            label: 'Word-weighted',
            value: formatScore(summary.weightedMean),
            note: plural(words, 'word'),
          },
          { label: 'Spread', value: formatScore(summary.spread) },
          { label: 'General', value: percent(summary.generalShare) },
        ];
  return <Statistics items={items} />;
}
