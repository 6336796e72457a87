import { useState, type ReactNode } from 'react';
import type { Overview } from '../../analysis/overview';
import { ModelPicker } from '../models/pickers';
import { currentModel, useModels } from '../models/store';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Dialog } from '../ui/dialog';
import { useAnswer } from '../ui/use-answer';
import { pinModel } from './jobs';
import { useCorpus } from './store';

export function PinnedModel({ model }: Pick<Overview, 'model'>): ReactNode {
  const [isChanging, setIsChanging] = useState(false);
  return (
    <span>
      Model{' '}
      <button
        type="button"
        className="link"
        aria-haspopup="dialog"
        onClick={() => setIsChanging(true)}
      >
        {model.name}
      </button>
      {isChanging && <ChangeModel model={model} onClose={() => setIsChanging(false)} />}
    </span>
  );
}

function ChangeModel({
  model,
  onClose,
}: Pick<Overview, 'model'> & { onClose: () => void }): ReactNode {
  const isBusy = useCorpus(({ job }) => job !== null);
  const { value: chosen, error, isStale } = useAnswer(useModels().choice, currentModel);
  return (
    <Dialog title="This project’s model" onClose={onClose}>
      <p>
        The project keeps its own copy of “{model.name}” (id <code>{model.id}</code>), whichever
        model the other views use. Scores from two models cannot be compared, so a change scores
        every sentence again.
      </p>
      <div className="row">
        <ModelPicker />
        <Button
          variant="primary"
          disabled={isBusy || isStale || !chosen || chosen.id === model.id}
          onClick={() => {
            onClose();
            if (chosen) void pinModel(chosen);
          }}
        >
          Score again with this model
        </Button>
      </div>
      {error && <Callout tone="error">{error}</Callout>}
    </Dialog>
  );
}
