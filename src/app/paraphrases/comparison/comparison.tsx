import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Occurrence } from '../../../paraphrase/context';
import type { JudgingOptions } from '../../../paraphrase/judging';
import type { Method } from '../../../topics/settings';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { ProgressBar } from '../../ui/progress-bar';
import { useAnswer } from '../../ui/use-answer';
import type { ModelSource } from '../models';
import { DirectionCard } from './direction-card';
import { Mixtures } from './mixtures';
import { readPair } from './reading';
import { VerdictBanner } from './verdict-banner';
import { WindowControls } from './window-controls';
import { WindowText } from './window-text';
import { WordingCard } from './wording-card';
import './comparison.css';

const CosineChart = lazy(() => import('./cosine-chart'));

interface ComparisonProps {
  sides: Occurrence[];
  source: ModelSource;
  initial: Pick<JudgingOptions, 'window' | 'rule'> & { method?: Method };
}

export function Comparison(props: ComparisonProps): ReactNode {
  const [a, b] = props.sides.map(({ lines, target }) => lines[target]);
  const bare = ['A', 'B'].filter((_, side) => props.sides[side].lines.length === 1);
  return (
    <div className="comparison stack">
      {bare.length === 0 && <Contexts {...props} />}
      <div className="sides">
        <WordingCard a={a} b={b} />
        <DirectionCard a={a} b={b} />
      </div>
      {bare.length > 0 && (
        <Callout>
          <strong>Unsure about their contexts.</strong> {bare.join(' and ')}{' '}
          {bare.length > 1 ? 'have' : 'has'} no surrounding text, so there are no topics to compare.
          Give each sentence a few lines before or after it to see where it is used.
        </Callout>
      )}
    </div>
  );
}

function Contexts({ sides, source, initial }: ComparisonProps): ReactNode {
  const [chosen, setChosen] = useState(initial);
  const [attempt, setAttempt] = useState(0);
  const { value, error, isStale } = useAnswer([sides, source, attempt], (job) =>
    readPair(sides, source, initial.window, job),
  );
  if (error) {
    const retry = <Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>;
    return (
      <Callout tone="error" actions={retry}>
        {error}
      </Callout>
    );
  }
  if (!value) return <ProgressBar label="Reading the two contexts" />;

  const { sizes, models } = value;
  const { rule, window: wanted } = chosen;
  const size = wanted === 'auto' ? wanted : sizes.findLast((each) => each <= wanted)!;
  const shown = models.find(({ model }) => model.settings.method === chosen.method) ?? models[0];
  const choose = (change: Partial<typeof chosen>): void => setChosen({ ...chosen, ...change });

  return (
    <section className="contexts card" aria-label="Contexts" aria-busy={isStale}>
      <VerdictBanner {...{ models, shown, size, rule }} onMethod={(method) => choose({ method })} />
      <WindowControls {...{ sizes, size, rule }} onChange={choose} />
      <div className="sides">
        {value.sides.map((occurrence, side) => (
          <WindowText key={side} {...{ occurrence, side, size }} reading={shown} />
        ))}
      </div>
      <div className="sides">
        <Mixtures reading={shown} size={size} />
        <Suspense fallback={<div />}>
          <CosineChart {...{ models, sizes, size, rule }} />
        </Suspense>
      </div>
      <p className="small muted">
        A verdict says where two sentences are used. It is no proof that one can stand in for the
        other: where people judged that, topics did not predict their answers. Topic model{' '}
        {shown.model.id}. {shown.model.credit}
      </p>
    </section>
  );
}
