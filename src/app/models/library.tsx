import { useState, type ReactNode } from 'react';
import { BUNDLED_MODELS, type BundledModelName } from '../../specificity/bundled';
import type { Model } from '../../specificity/model';
import { MODEL_EXTENSION } from '../../specificity/model-file';
import { Button, FileButton } from '../ui/button';
import { Callout } from '../ui/callout';
import { Confirm, Dialog } from '../ui/dialog';
import { plural } from '../ui/format';
import { notifyError } from '../ui/notices';
import { Section } from '../ui/page';
import { exportModel, importModel } from './files';
import { NameForm } from './name-form';
import { bundledModel, chooseModel, forgetModel, keepModel, useModels } from './store';
import './library.css';

const ABOUT: Record<BundledModelName, string> = {
  general: 'Bundled. Trained on people’s ratings of tweets. The best start for most text.',
  news: 'Bundled. The paper’s method, trained on news sentences labelled general or specific.',
};

function describe({ summary, parent }: Model): string {
  const origin = parent ? `Adapted from ${parent}` : 'Trained from scratch';
  const data = [
    summary.unlabelled > 0 && plural(summary.unlabelled, 'unlabelled sentence'),
    summary.labelled > 0 && plural(summary.labelled, 'rating'),
  ];
  const steps = plural(summary.steps, 'step') + (summary.stoppedEarly ? ', stopped early' : '');
  return `${origin} on ${data.filter(Boolean).join(' and ')}, in ${steps}.`;
}

interface EntryProps {
  choice: string;
  name: string;
  about: ReactNode;
  children: ReactNode;
}

function Entry({ choice, name, about, children }: EntryProps): ReactNode {
  const isInUse = useModels((state) => state.choice === choice);
  return (
    <li className="row spread" aria-label={name}>
      <label>
        <input type="radio" name="model" checked={isInUse} onChange={() => chooseModel(choice)} />
        <span>
          <strong>{name}</strong> {isInUse && <span className="in-use">in use</span>}
          <span className="about small muted">{about}</span>
        </span>
      </label>
      <div>{children}</div>
    </li>
  );
}

function OwnEntry({ model }: { model: Model }): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const rename = (name: string): void => {
    close();
    keepModel({ ...model, name }).catch(notifyError);
  };
  return (
    <Entry
      choice={model.id}
      name={model.name}
      about={
        <>
          <code>{model.id}</code>. {describe(model)}
        </>
      }
    >
      <Button variant="quiet" onClick={() => setDialog('rename')}>
        Rename
      </Button>
      <Button variant="quiet" onClick={() => setDialog('delete')}>
        Delete
      </Button>
      <Button variant="quiet" onClick={() => exportModel(model)}>
        Export
      </Button>
      {dialog === 'rename' && (
        <Dialog title="Rename this model" onClose={close}>
          <NameForm name={model.name} action="Save name" onSubmit={rename} />
        </Dialog>
      )}
      {dialog === 'delete' && (
        <Confirm
          title={`Delete “${model.name}”?`}
          action="Delete model"
          onClose={close}
          onConfirm={() => void forgetModel(model.id).catch(notifyError)}
        >
          This cannot be undone. Export it first if you may need to reproduce its scores.
        </Confirm>
      )}
    </Entry>
  );
}

export function ModelLibrary(): ReactNode {
  const { own, unreadable } = useModels();
  return (
    <Section
      title="Your models"
      lead="They are kept in this browser. A model’s file holds none of your text, and works on the command line too."
      actions={
        <FileButton
          accept={MODEL_EXTENSION}
          onFile={(file) => void importModel(file, file.name).catch(notifyError)}
        >
          Import a model
        </FileButton>
      }
    >
      <ul className="model-library plain-list">
        {BUNDLED_MODELS.map((name) => (
          <Entry key={name} choice={name} name={name} about={ABOUT[name]}>
            <Button
              variant="quiet"
              onClick={() => void bundledModel(name).then(exportModel, notifyError)}
            >
              Export
            </Button>
          </Entry>
        ))}
        {own.map((model) => (
          <OwnEntry key={model.id} model={model} />
        ))}
      </ul>
      {unreadable.map(({ id, problem }) => (
        <Callout
          key={id}
          tone="warning"
          actions={
            <Button onClick={() => void forgetModel(id).catch(notifyError)}>Delete it</Button>
          }
        >
          {problem}
        </Callout>
      ))}
    </Section>
  );
}
