import type { ReactNode } from 'react';
import type { Job } from '../../jobs/job';
import type { ImportPlan, PickedFile } from '../../platform/import-plan';
import { MODEL_EXTENSION } from '../../specificity/model-file';
import { ImportPanel } from '../import/import-panel';
import { importModel } from '../models/files';
import { ModelPicker } from '../models/pickers';
import { useRatings } from '../ratings/store';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Select } from '../ui/fields';
import { focusOnMount } from '../ui/focus';
import { excerpt, formatCount, plural } from '../ui/format';
import { notifyError } from '../ui/notices';
import { useJob } from '../ui/use-job';
import { Advanced } from './advanced';
import { mergeRatings, useInputs, type Corpus } from './inputs';
import { loadCorpus, loadSampleCorpus } from './reading';
import { startTraining, useTraining } from './training';

async function loadAndTrain(plan: ImportPlan, job: Job): Promise<void> {
  await loadCorpus(plan, job);
  void startTraining();
}

function takeModelFile({ path, file }: PickedFile): boolean {
  const isModel = path.endsWith(MODEL_EXTENSION);
  if (isModel) importModel(file, path).catch(notifyError);
  return isModel;
}

function CorpusInput({ action }: { action: string }): ReactNode {
  const sample = useJob();
  return (
    <div className="stack">
      <ImportPanel
        title="Drop some of your text here"
        action={action}
        onImport={loadAndTrain}
        intercept={takeModelFile}
      >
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
        It takes 50 sentences or more. The sample is passages of State of the Union addresses, which
        are in the public domain.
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

function LoadedCorpus({ corpus, action }: { corpus: Corpus; action: string }): ReactNode {
  const problem = useTraining((state) => state.problem);
  return (
    <section className="card stack" aria-label="Your text" ref={focusOnMount} tabIndex={-1}>
      <div>
        <h2 className="corpus-name">{corpus.name}</h2>
        <p className="muted">{plural(corpus.sentences.length, 'sentence')}</p>
      </div>
      <blockquote className="prose muted measure">
        {excerpt(corpus.sentences.slice(0, 5).join(' '), 220)}
      </blockquote>
      {problem && <Callout tone="error">{problem} Your current model is unchanged.</Callout>}
      <div className="row">
        <Button variant="primary" onClick={() => void startTraining()}>
          {action}
        </Button>
        <Button variant="quiet" onClick={() => useInputs.setState({ corpus: null })}>
          Choose other text
        </Button>
      </div>
    </section>
  );
}

export function Setup(): ReactNode {
  const { corpus, source } = useInputs();
  const action = source ? 'Train a new model' : 'Adapt to this text';
  return (
    <div className="stack">
      {corpus ? <LoadedCorpus corpus={corpus} action={action} /> : <CorpusInput action={action} />}
      <div className="row">
        {!source && <ModelPicker label="Start from" />}
        <RatingUsePicker />
      </div>
      <Advanced />
    </div>
  );
}
