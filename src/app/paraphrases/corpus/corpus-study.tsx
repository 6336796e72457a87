import { use, useState, type ReactNode } from 'react';
import type { Overview } from '../../../paraphrase/study';
import type { Dataset } from '../../../storage/paraphrases';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Confirm } from '../../ui/dialog';
import { focusOnMount } from '../../ui/focus';
import { plural } from '../../ui/format';
import { StepStatus, useActivity } from './activity';
import { CorpusImport } from './corpus-import';
import { ExperimentsSection } from './experiments-section';
import { FitSection } from './fit-section';
import { PairSection } from './pair-section';
import { closeDataset, corpusLoaded, surveyPairs, useCorpus } from './store';
import { TopicSection } from './topic-section';
import './corpus.css';

const SOURCES = {
  pivot: 'of different sentences with an identical translation',
  recurrence: 'of one sentence in two documents, since there are no translations',
};

export default function CorpusStudy(): ReactNode {
  use(corpusLoaded);
  const { dataset, overview, survey } = useCorpus();
  const isSurveying = useActivity((activity) => Boolean(activity.survey.running));
  if (!dataset) return <CorpusImport />;
  const hasTopicLabels = (survey?.evaluation.labelled.topic ?? 0) > 0;
  return (
    <div className="stack loose">
      <DatasetHeader dataset={dataset} overview={overview} />
      {overview && <FitSection dataset={dataset} overview={overview} />}
      {survey ? (
        <>
          <TopicSection survey={survey} />
          {survey.rows.length > 0 && <PairSection dataset={dataset} survey={survey} />}
          {hasTopicLabels && <ExperimentsSection />}
        </>
      ) : (
        <div className="stack">
          <StepStatus step="survey" />
          {!isSurveying && (dataset.judgedBy || !overview) && (
            <Button onClick={surveyPairs}>Judge the pairs</Button>
          )}
        </div>
      )}
    </div>
  );
}

function describe({ source, rows, documents, pairCount }: Overview): string {
  if (source === 'table') return `A table of ${plural(pairCount, 'pair')}.`;
  const size = `${plural(rows, 'row')} in ${plural(documents, 'document')}.`;
  return pairCount > 0 ? `${size} ${plural(pairCount, 'pair')} ${SOURCES[source]}.` : size;
}

function DatasetHeader({
  dataset,
  overview,
}: {
  dataset: Dataset;
  overview?: Overview;
}): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="stack tight">
      <div className="row spread">
        <h2 className="dataset-name" tabIndex={-1} ref={focusOnMount}>
          {dataset.name}
        </h2>
        <Button onClick={() => (dataset.isSample ? closeDataset() : setAsking(true))}>
          Use another corpus
        </Button>
      </div>
      <p className="muted measure">
        {overview && describe(overview)}{' '}
        {dataset.isSample &&
          'This sample is model-written, in English and Japanese, and far tidier than real talk. No reported figure rests on it.'}
      </p>
      {overview?.noPairs && <Callout tone="warning">{overview.noPairs}</Callout>}
      {isAsking && (
        <Confirm
          title="Close this corpus?"
          action="Close it"
          onConfirm={closeDataset}
          onClose={() => setAsking(false)}
        >
          Its text is removed from this browser. Your topic models and your marks stay.
        </Confirm>
      )}
    </div>
  );
}
