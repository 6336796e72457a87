import type { ReactNode } from 'react';
import { ANSWER_WITHIN_SECONDS } from '../../analysis/exchanges';
import { DialogueExamples, DialogueTable } from '../../analysis/report/tables';
import type { DialogueSettings } from '../../analysis/settings';
import { keepModel } from '../models/store';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Checkbox, NumberField, Segmented } from '../ui/fields';
import { plural } from '../ui/format';
import { notify, notifyError } from '../ui/notices';
import { ProgressBar } from '../ui/progress-bar';
import { useAnswer } from '../ui/use-answer';
import { scoreAnswers } from './jobs';
import { changeSettings } from './saving';
import { corpusWorker, useCorpus, type OpenCorpus } from './store';
import { TableDownload } from './table-download';

export function Dialogue({ overview, settings, revision }: OpenCorpus): ReactNode {
  const { dialogue } = settings;
  const change = (part: Partial<DialogueSettings>): void =>
    changeSettings({ dialogue: { ...dialogue, ...part } });
  const isBusy = useCorpus(({ job }) => job !== null);
  const { value: found } = useAnswer(dialogue.utterance, (job) =>
    corpusWorker.call('countPairs', dialogue, job),
  );
  const {
    value: findings,
    error,
    isStale,
  } = useAnswer([dialogue, revision], (job) =>
    corpusWorker.call('dialogueFindings', dialogue, job),
  );
  const adapted = findings?.adapted;

  return (
    <>
      <div className="stack">
        <p className="muted measure">
          Reply models learn dull answers from dull data. Remove Short, the usual cure, drops the
          answers of few words. Remove General drops the least specific instead, until as many pairs
          remain.
        </p>
        <div className="row controls">
          <Segmented
            label="Pair up"
            value={dialogue.utterance}
            options={[
              { value: 'row', label: 'Turns (rows)' },
              { value: 'sentence', label: 'Sentences' },
            ]}
            onChange={(utterance) => change({ utterance })}
          />
          <NumberField
            label="Short is under (words)"
            min={0}
            step={1}
            value={dialogue.shortBelow}
            onChange={(words) => change({ shortBelow: Math.max(0, Math.round(words)) })}
          />
          <Checkbox
            label="Adapt the model to the answers first"
            value={dialogue.adapt}
            onChange={(adapt) => change({ adapt })}
          />
        </div>
        {found && (
          <p className="prose measure" role="status">
            {plural(found.pairs, 'question-answer pair')}: a{' '}
            {dialogue.utterance === 'row' ? 'turn' : 'sentence'} that ends in “?”, followed
            {found.isTimed && ` within ${ANSWER_WITHIN_SECONDS} seconds`}
            {overview.documentColumn && ' in the same document'} by one that does not.
          </p>
        )}
        {error && <Callout tone="error">{error}</Callout>}
        {!findings && isStale && <ProgressBar label="Counting" />}
        {!findings && !isStale && (
          <Button
            variant="primary"
            disabled={isBusy || !found?.pairs}
            onClick={() => void scoreAnswers(dialogue)}
          >
            Compare the two filters
          </Button>
        )}
      </div>
      {findings && (
        <div className="stack loose" aria-busy={isStale}>
          <div className="stack">
            <DialogueTable comparison={findings} />
            <TableDownload
              overview={overview}
              tables={[
                {
                  label: 'Download Remove Short',
                  name: 'remove short',
                  request: { of: 'pairs', dialogue, remove: 'short' },
                },
                {
                  label: 'Download Remove General',
                  name: 'remove general',
                  request: { of: 'pairs', dialogue, remove: 'general' },
                },
              ]}
            />
            {adapted && (
              <p className="small muted">
                The answers were scored by the adapted model <code>{adapted.id}</code>. The rest of
                the project keeps its own.{' '}
                <button
                  type="button"
                  className="link"
                  onClick={() =>
                    void keepModel(adapted).then(
                      () => notify(`“${adapted.name}” is now among your models.`),
                      notifyError,
                    )
                  }
                >
                  Add it to your models
                </button>
              </p>
            )}
          </div>
          <DialogueExamples comparison={findings} />
        </div>
      )}
    </>
  );
}
