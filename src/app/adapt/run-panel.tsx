import type { ReactNode } from 'react';
import { histogram } from '../../stats/histogram';
import { Button } from '../ui/button';
import { focusOnMount } from '../ui/focus';
import { formatCount, formatDuration } from '../ui/format';
import { Section } from '../ui/page';
import { ProgressBar } from '../ui/progress-bar';
import { Distribution } from './distribution';
import { LossCurves } from './loss-curves';
import { cancelTraining, stopTraining, type Run } from './training';

function describe({ first, latest }: Run): string | undefined {
  if (!first || !latest?.done) return undefined;
  const secondsPerStep = (latest.time - first.time) / 1000 / latest.done;
  const timeLeft = formatDuration(secondsPerStep * (latest.total - latest.done));
  return `Step ${formatCount(latest.done)} of ${formatCount(latest.total)}, about ${timeLeft} left`;
}

function stageOf({ latest, isStopping }: Run): string {
  if (!latest) return 'Reading the sentences';
  return isStopping || latest.done === latest.total ? 'Comparing before and after' : 'Training';
}

export function RunPanel({ run }: { run: Run }): ReactNode {
  const { first, latest, curve, settings, isStopping } = run;
  return (
    <div className="card" ref={focusOnMount} tabIndex={-1}>
      <Section
        title="Adapting"
        lead="You can use the other views meanwhile. Your current model is not touched."
        actions={
          <>
            <Button disabled={curve.length === 0 || isStopping} onClick={stopTraining}>
              Stop and keep
            </Button>
            <Button onClick={cancelTraining}>Cancel</Button>
          </>
        }
      >
        <ProgressBar label={stageOf(run)} progress={latest} detail={describe(run)} />
        {first && latest && (
          <div className="columns loose">
            <Distribution
              name="Now (the teacher)"
              scores={latest.scores}
              settings={settings}
              outline={{ label: 'At the start', counts: histogram(first.scores) }}
              height={290}
            />
            <LossCurves curve={curve} steps={latest.total} />
          </div>
        )}
      </Section>
    </div>
  );
}
