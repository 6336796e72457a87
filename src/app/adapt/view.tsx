import type { ReactNode } from 'react';
import { ModelLibrary } from '../models/library';
import { Page } from '../ui/page';
import { Check } from './check';
import { OutcomePanel } from './outcome-panel';
import { RunPanel } from './run-panel';
import { Setup } from './setup';
import { useTraining } from './training';
import './adapt.css';

/** One step at a time: a result is kept or discarded before another run can replace it. */
function Steps(): ReactNode {
  const { run, outcome } = useTraining();
  if (run) return <RunPanel run={run} />;
  return outcome ? <OutcomePanel outcome={outcome} /> : <Setup />;
}

export default function AdaptView(): ReactNode {
  return (
    <Page
      title="Fit the model to your kind of text"
      lead="The model learned from tweets. Give it some of your own text, with no labels, and it adjusts in seconds. Then check whether that helped."
    >
      <Steps />
      <Check />
      <ModelLibrary />
    </Page>
  );
}
