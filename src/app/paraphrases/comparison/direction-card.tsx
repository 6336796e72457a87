import { useState, type ReactNode } from 'react';
import type { Job } from '../../../jobs/job';
import { findDirection, type Direction } from '../../../paraphrase/direction';
import { scoreSentences } from '../../bridge/specificity';
import { currentModel, useModels } from '../../models/store';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { excerpt } from '../../ui/format';
import { ScoreBadge } from '../../ui/heat';
import { ProgressBar } from '../../ui/progress-bar';
import { useAnswer } from '../../ui/use-answer';

const NO_SCORE = {
  'not English': 'Specificity is scored for English only.',
  'too long': 'One side is too long to be scored as a sentence.',
  'no text': 'One side has no words to score.',
};
const ARROWS = { a: '←', b: '→', neither: '≈' };

async function askDirection(a: string, b: string, job: Job): Promise<Direction> {
  const [scoreA, scoreB] = await scoreSentences(await currentModel(), [a, b], job);
  return findDirection(a, b, scoreA, scoreB);
}

export function DirectionCard({ a, b }: { a: string; b: string }): ReactNode {
  const choice = useModels((models) => models.choice);
  const [attempt, setAttempt] = useState(0);
  const { value, error } = useAnswer([a, b, choice, attempt], (job) => askDirection(a, b, job));
  const retry = <Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>;
  return (
    <section className="finding card stack" aria-label="Direction">
      <div role="status">
        <p className="eyebrow">Direction</p>
        {value && <h2>{headline(value)}</h2>}
      </div>
      {value && <Scores direction={value} />}
      {!value && !error && <ProgressBar label="Loading the specificity model" />}
      {error && (
        <Callout tone="error" actions={retry}>
          {error}
        </Callout>
      )}
    </section>
  );
}

function headline({ moreSpecific, note }: Direction): string {
  if (note) return 'No direction';
  return moreSpecific ? `${moreSpecific.toUpperCase()} is the more specific` : 'No clear direction';
}

function Scores({ direction }: { direction: Direction }): ReactNode {
  const { specificityA, specificityB, moreSpecific, detailsA, detailsB, note } = direction;
  if (note) return <p className="muted">{NO_SCORE[note]}</p>;
  const side = (letter: string, score: number | null, details: string[]): ReactNode => (
    <div className="stack tight">
      <p className="row tight">
        <span className="letter">{letter}</span>
        <span className="visually-hidden">has specificity</span>
        <ScoreBadge score={score} />
      </p>
      <p className="small muted">
        {details.length > 0 ? `adds ${excerpt(details.join(', '), 100)}` : 'adds no detail'}
      </p>
    </div>
  );
  return (
    <>
      <div className="direction">
        {side('A', specificityA, detailsA)}
        <span className="arrow" aria-hidden>
          {ARROWS[moreSpecific ?? 'neither']}
        </span>
        {side('B', specificityB, detailsB)}
      </div>
      <p className="small muted">
        Scores run from 0 (general) to 1 (specific). The arrow weighs them with the details that
        only one side gives.
      </p>
    </>
  );
}
