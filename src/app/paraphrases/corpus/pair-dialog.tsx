import { useState, type ReactNode } from 'react';
import type { WordingPair } from '../../../paraphrase/listing';
import type { Dataset } from '../../../storage/paraphrases';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Dialog } from '../../ui/dialog';
import { formatCount, plural } from '../../ui/format';
import { useAnswer } from '../../ui/use-answer';
import { Comparison } from '../comparison/comparison';
import { openInWorker, worker } from '../worker';
import { MarkControl } from './mark-control';
import type { Survey } from './store';

interface PairDialogProps {
  dataset: Dataset;
  survey: Survey;
  row: WordingPair;
  onClose: () => void;
}

export function PairDialog({ dataset, survey, row, onClose }: PairDialogProps): ReactNode {
  const [example, setExample] = useState(0);
  const { examples, verdicts, judged, pairs } = row;
  const rows = examples[example];
  const { value: sides, error } = useAnswer(rows, async ({ signal }) => {
    await openInWorker(dataset);
    return worker.call('locate', { rows, across: survey.options.acrossDocuments }, { signal });
  });
  const { corpus } = 'corpus' in dataset.data ? dataset.data : { corpus: undefined };
  const translation = corpus?.translation?.[rows[0]];
  const tally = `${verdicts.same} similar, ${verdicts.different} different, ${verdicts.unsure} unsure`;

  return (
    <Dialog title="One pair in context" wide onClose={onClose}>
      <div className="row spread">
        <div className="stack tight small muted">
          {corpus && (
            <p role="status">
              Rows {formatCount(rows[0] + 1)} and {formatCount(rows[1] + 1)}
              {translation && <>, both translated as “{translation}”</>}.
            </p>
          )}
          {pairs > 1 && (
            <p>
              Of {judged < pairs && `a sample of ${judged} of `}
              {plural(pairs, 'such pair')}: {tally}.
            </p>
          )}
        </div>
        <div className="row">
          {examples.length > 1 && (
            <Button onClick={() => setExample((example + 1) % examples.length)}>
              Another example ({example + 1} of {examples.length})
            </Button>
          )}
          <MarkControl row={row} />
        </div>
      </div>
      {error && <Callout tone="error">{error}</Callout>}
      {sides && (
        <Comparison
          sides={sides}
          source={survey.source}
          initial={{ ...survey.options, method: survey.model.settings.method }}
        />
      )}
    </Dialog>
  );
}
