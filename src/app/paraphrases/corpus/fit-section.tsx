import { lazy, Suspense, type ReactNode } from 'react';
import type { Overview } from '../../../paraphrase/study';
import type { Dataset } from '../../../storage/paraphrases';
import { TOPIC_MODEL_EXTENSION } from '../../../topics/model-file';
import { METHODS, topicSettings } from '../../../topics/settings';
import { Button, FileButton } from '../../ui/button';
import { Section } from '../../ui/page';
import { useFits } from '../models';
import { StepStatus, useActivity } from './activity';
import { SAMPLE_TOPICS } from './corpus-import';
import { FitForm } from './fit-form';
import { importModel, useLiveCurves, type Curves } from './fitting';
import { judgeBy } from './store';

const LikelihoodChart = lazy(() => import('./likelihood-chart'));

/** A topic needs a few documents of its own. */
const DOCUMENTS_PER_TOPIC = 4;

export function FitSection({
  dataset,
  overview,
}: {
  dataset: Dataset;
  overview: Overview;
}): ReactNode {
  const { fits } = useFits();
  const isRunning = useActivity(({ fit }) => Boolean(fit.running));
  const live = useLiveCurves();
  const { judgedBy } = dataset;
  const inUse = judgedBy === 'own' ? fits : [];
  const saved: Curves = Object.fromEntries(
    inUse.map(({ model, curve }) => [model.settings.method, curve]),
  );
  const curves = isRunning ? live : saved;
  const drawn = METHODS.filter((method) => curves[method]?.length);
  const room = Math.max(2, Math.floor(overview.documents / DOCUMENTS_PER_TOPIC));
  const topics = dataset.isSample ? SAMPLE_TOPICS : Math.min(topicSettings().topics, room);

  return (
    <Section
      title="Topic model"
      lead={
        judgedBy === 'bundled'
          ? 'The bundled model is in use. It knows everyday service and travel talk, in English. For other text, fit one here or open one.'
          : 'A topic is a group of words that occur in the same documents. The fit uses the text alone, never its labels.'
      }
    >
      <FitForm
        dataset={dataset}
        settings={inUse[0]?.model.settings ?? { topics }}
        isRunning={isRunning}
      >
        {judgedBy !== 'own' && fits.length > 0 && (
          <Button onClick={() => judgeBy('own')}>Use my saved model</Button>
        )}
        {judgedBy !== 'bundled' && (
          <Button variant="quiet" onClick={() => judgeBy('bundled')}>
            Use the bundled model
          </Button>
        )}
        <FileButton
          variant="quiet"
          accept={TOPIC_MODEL_EXTENSION}
          onFile={(file) => importModel(file, file.name)}
        >
          Open a model file
        </FileButton>
      </FitForm>
      <StepStatus step="fit" />
      {drawn.length > 0 && (
        <div className="sides">
          <Suspense>
            {drawn.map((method) => (
              <LikelihoodChart key={method} method={method} curve={curves[method] ?? []} />
            ))}
          </Suspense>
        </div>
      )}
    </Section>
  );
}
