import { memo, type ReactNode } from 'react';
import type { TrainingSettings } from '../../specificity/settings';
import { histogram } from '../../stats/histogram';
import { BACKEND_NAMES, useBackend } from '../bridge/backend';
import { Button } from '../ui/button';
import { focusOnMount } from '../ui/focus';
import { formatCount, formatDuration } from '../ui/format';
import { Section } from '../ui/page';
import { ProgressBar } from '../ui/progress-bar';
import type { Snapshot } from './course';
import { Distribution } from './distribution';
import { LossCurves } from './loss-curves';
import { cancelTraining, stopTraining, type Run } from './training';

function RunProgress({ course, isStopping }: Run): ReactNode {
  const backend = useBackend(({ status }) => status?.name);
  if (!course) return <ProgressBar label="Reading the sentences" />;
  const { done, total, secondsLeft } = course;
  if (isStopping || done === total) return <ProgressBar label="Comparing before and after" />;
  const timeLeft = secondsLeft === null ? '' : `, about ${formatDuration(secondsLeft)} left`;
  const detail = `Step ${formatCount(done)} of ${formatCount(total)}${timeLeft}`;
  return (
    <ProgressBar
      label={backend ? `Training on ${BACKEND_NAMES[backend]}` : 'Training'}
      progress={course}
      detail={detail}
    />
  );
}

const Charts = memo(function Charts(props: { snapshot: Snapshot; settings: TrainingSettings }) {
  const { scores, startingScores, curve, steps } = props.snapshot;
  return (
    <div className="columns loose">
      <Distribution
        name="Now (the teacher)"
        scores={scores}
        settings={props.settings}
        outline={{ label: 'At the start', counts: histogram(startingScores) }}
        height={290}
      />
      <LossCurves curve={curve} steps={steps} />
    </div>
  );
});

export function RunPanel({ run }: { run: Run }): ReactNode {
  const { course, settings, isStopping } = run;
  return (
    <div className="card" ref={focusOnMount} tabIndex={-1}>
      <Section
        title="Adapting"
        lead="You can use the other views meanwhile. Your current model is not touched."
        actions={
          <>
            <Button disabled={!course?.done || isStopping} onClick={stopTraining}>
              Stop and keep
            </Button>
            <Button onClick={cancelTraining}>Cancel</Button>
          </>
        }
      >
        <RunProgress {...run} />
        {course && <Charts snapshot={course.snapshot} settings={settings} />}
      </Section>
    </div>
  );
}
