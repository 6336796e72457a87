import type { ReactNode } from 'react';
import type { JudgingOptions } from '../../../paraphrase/judging';
import type { Dataset } from '../../../storage/paraphrases';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Checkbox, NumberField, Segmented } from '../../ui/fields';
import { plural } from '../../ui/format';
import { Section } from '../../ui/page';
import { useJob } from '../../ui/use-job';
import { changeNotes, useNotes } from '../notes';
import { RULE_OPTIONS } from '../words';
import { Accuracy } from './accuracy';
import { StepStatus, useActivity } from './activity';
import { exportPairs } from './export';
import { PairList } from './pair-list';
import { surveyPairs, type Survey } from './store';

const FIRST_FIXED_WINDOW = 15;

export function PairSection({ dataset, survey }: { dataset: Dataset; survey: Survey }): ReactNode {
  const judging = useNotes((notes) => notes.judging);
  const isSurveying = useActivity((activity) => Boolean(activity.survey.running));
  const exporting = useJob();
  const change = (options: Partial<JudgingOptions>): void =>
    changeNotes({ judging: { ...judging, ...options } });
  const hasDocuments = 'corpus' in dataset.data && dataset.data.corpus.document;
  const isBehind = judging.window !== survey.options.window || judging.rule !== survey.options.rule;

  return (
    <>
      <Section
        title="Pairs"
        lead="One row for each pair of wordings, however often it occurs. Open a row to see its contexts, and mark it if you know whether the two can stand in for each other anywhere."
        actions={
          <Button
            disabled={exporting.isRunning}
            onClick={() => exporting.run('Preparing the file', (job) => exportPairs(survey, job))}
          >
            Export pairs as CSV
          </Button>
        }
      >
        {exporting.status}
        <div className="judging row">
          <Segmented
            label="Window"
            value={judging.window === 'auto' ? 'auto' : 'fixed'}
            options={[
              { value: 'auto', label: 'Up to a change of topic' },
              { value: 'fixed', label: 'Fixed' },
            ]}
            onChange={(kind) => change({ window: kind === 'auto' ? kind : FIRST_FIXED_WINDOW })}
          />
          {judging.window !== 'auto' && (
            <NumberField
              label="Lines"
              value={judging.window}
              min={1}
              step={1}
              onChange={(lines) => change({ window: Math.max(1, Math.round(lines)) })}
            />
          )}
          <Segmented
            label="Rule"
            value={judging.rule}
            options={RULE_OPTIONS}
            onChange={(rule) => change({ rule })}
          />
          {hasDocuments && (
            <Checkbox
              label="Run across documents, as in the paper"
              value={judging.acrossDocuments}
              onChange={(acrossDocuments) => change({ acrossDocuments })}
            />
          )}
        </div>
        <StepStatus step="survey" />
        {isBehind && !isSurveying && (
          <Callout actions={<Button onClick={surveyPairs}>Judge again</Button>}>
            The list still shows the verdicts under the earlier settings.
          </Callout>
        )}
        {survey.unlisted > 0 && (
          <Callout>
            To keep the list short, {plural(survey.unlisted, 'pair')} of the rarest wordings are
            left out. The command <code>particulars pairs</code> can write them all.
          </Callout>
        )}
        <PairList dataset={dataset} survey={survey} />
      </Section>
      <Accuracy survey={survey} />
    </>
  );
}
