import type { ReactNode } from 'react';
import { ImportPanel } from '../import/import-panel';
import { ModelPicker } from '../models/pickers';
import { useRatings } from '../ratings/store';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Select } from '../ui/fields';
import { focusOnMount } from '../ui/focus';
import { excerpt, formatCount, plural } from '../ui/format';
import { useJob } from '../ui/use-job';
import { Advanced } from './advanced';
import { mergeRatings, useInputs, type Corpus } from './inputs';
import { loadCorpus, loadSampleCorpus } from './reading';
import { startTraining, useTraining } from './training';

function CorpusInput(): ReactNode {
  const sample = useJob();
  return (
    <div className="stack">
      <ImportPanel title="Drop some of your text here" action="Use this text" onImport={loadCorpus}>
        <Button
          variant="primary"
          disabled={sample.isRunning}
          onClick={() => sample.run('Reading the sample', loadSampleCorpus)}
        >
          Try the sample
        </Button>
      </ImportPanel>
      {sample.status}
      <p className="small muted">
        A few hundred sentences are enough. The sample is passages of State of the Union addresses,
        which are in the public domain.
      </p>
    </div>
  );
}

function RatingUsePicker(): ReactNode {
  const { ratedFile, ratingUse } = useInputs();
  const count = mergeRatings(ratedFile, useRatings().ratings).length;
  if (count === 0) return null;
  return (
    <Select
      label={`Your ${plural(count, 'rating')}`}
      value={ratingUse}
      options={[
        { value: 'none', label: 'Only check the result with them' },
        { value: 'half', label: 'Train on half, check with the rest' },
        { value: 'all', label: `Train on all ${formatCount(count)}` },
      ]}
      onChange={(use) => useInputs.setState({ ratingUse: use })}
    />
  );
}

function Ready({ corpus }: { corpus: Corpus }): ReactNode {
  const source = useInputs((inputs) => inputs.source);
  const problem = useTraining((state) => state.problem);
  return (
    <section className="card stack" aria-label="Your text" ref={focusOnMount} tabIndex={-1}>
      <div className="row spread">
        <div>
          <h2 className="corpus-name">{corpus.name}</h2>
          <p className="muted">{plural(corpus.sentences.length, 'sentence')}</p>
        </div>
        <Button onClick={() => useInputs.setState({ corpus: null })}>Choose other text</Button>
      </div>
      <blockquote className="prose muted measure">
        {excerpt(corpus.sentences.slice(0, 5).join(' '), 220)}
      </blockquote>
      <div className="row">
        {!source && <ModelPicker label="Start from" />}
        <RatingUsePicker />
        <Button variant="primary" onClick={() => void startTraining()}>
          {source ? 'Train a new model' : 'Adapt to this text'}
        </Button>
      </div>
      {problem && <Callout tone="error">{problem} Your current model is unchanged.</Callout>}
      <Advanced />
    </section>
  );
}

export function Setup(): ReactNode {
  const corpus = useInputs((inputs) => inputs.corpus);
  return corpus ? <Ready corpus={corpus} /> : <CorpusInput />;
}
