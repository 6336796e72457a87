import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { LabelLevel } from '../../../paraphrase/corpus';
import { Button } from '../../ui/button';
import { Segmented } from '../../ui/fields';
import { Section } from '../../ui/page';
import { StepStatus, useActivity } from './activity';
import { runExperiments, useCorpus } from './store';

const KappaChart = lazy(() => import('./kappa-chart'));

export function ExperimentsSection(): ReactNode {
  const experiments = useCorpus((corpus) => corpus.experiments);
  const isRunning = useActivity((activity) => Boolean(activity.experiments.running));
  const [level, setLevel] = useState<LabelLevel>('topic');
  const hasSubtopics = (experiments?.byWindow[0].evaluation.labelled.subtopic ?? 0) > 0;
  return (
    <Section
      title="The paper’s experiments"
      lead="How well the verdicts agree with the labels as the window and the number of topics change, for both models and both rules (Ohtake 2005). This fits a dozen more models."
      actions={
        hasSubtopics && (
          <Segmented
            label="Labels"
            hideLabel
            value={level}
            options={[
              { value: 'topic', label: 'Topics' },
              { value: 'subtopic', label: 'Subtopics' },
            ]}
            onChange={setLevel}
          />
        )
      }
    >
      {!experiments && (
        <Button disabled={isRunning} onClick={runExperiments}>
          Run the experiments
        </Button>
      )}
      <StepStatus step="experiments" />
      {experiments && (
        <div className="sides">
          <Suspense>
            <KappaChart trials={experiments.byWindow} by="window" level={level} />
            <KappaChart trials={experiments.byTopics} by="topics" level={level} />
          </Suspense>
        </div>
      )}
    </Section>
  );
}
