import { useState, type ReactNode } from 'react';
import type { Dataset } from '../../../storage/paraphrases';
import { DEFAULT_SWEEPS, LIMITS, METHODS, topicSettings } from '../../../topics/settings';
import type { TopicSettings } from '../../../topics/settings';
import { parseStopWords } from '../../../topics/stop-words';
import { Button } from '../../ui/button';
import { Field, NumberField, Select } from '../../ui/fields';
import { fitModels } from './fitting';

interface FitFormProps {
  dataset: Dataset;
  /** Where the form starts. */
  settings: Partial<TopicSettings>;
  isRunning: boolean;
  /** Other ways to come by a model. */
  children: ReactNode;
}

const METHOD_CHOICES = [
  { value: 'both', label: 'LDA and pLSI' },
  { value: 'lda', label: 'LDA only' },
  { value: 'plsi', label: 'pLSI only' },
];

const within = (name: keyof typeof LIMITS): { min: number; max: number; step: number } => ({
  min: LIMITS[name][0],
  max: LIMITS[name][1],
  step: 1,
});

export function FitForm({ dataset, settings, isRunning, children }: FitFormProps): ReactNode {
  const [form, setForm] = useState(() => {
    const { topics, chains, seed, stopWords, minimumCount, maximumShare } = topicSettings(settings);
    return {
      ...{ topics, chains, seed, ...DEFAULT_SWEEPS },
      methods: 'both',
      stopList: stopWords.join(' '),
      minimumCount: minimumCount ?? 0,
      maximumShare: maximumShare ?? 0,
      documentRows: dataset.documentRows ?? 0,
    };
  });
  const field = <Name extends keyof typeof form>(
    name: Name,
  ): { value: (typeof form)[Name]; onChange: (value: (typeof form)[Name]) => void } => ({
    value: form[name],
    onChange: (value) => setForm({ ...form, [name]: value }),
  });

  function fit(): void {
    const shared = {
      ...{ topics: form.topics, chains: form.chains, seed: form.seed },
      stopWords: parseStopWords(form.stopList),
      minimumCount: form.minimumCount || null,
      maximumShare: form.maximumShare || null,
    };
    const methods = METHODS.filter((method) => [method, 'both'].includes(form.methods));
    const each = methods.map((method) => ({ ...shared, method, sweeps: form[method] }));
    fitModels(each, form.documentRows || undefined);
  }

  return (
    <fieldset className="fit-form stack" disabled={isRunning}>
      <legend className="visually-hidden">How to fit</legend>
      <div className="row">
        <NumberField label="Number of topics" {...field('topics')} {...within('topics')} />
        <Select label="Models" options={METHOD_CHOICES} {...field('methods')} />
        <Button variant="primary" onClick={fit}>
          Fit topics
        </Button>
        {children}
      </div>
      <details>
        <summary>Advanced</summary>
        <div className="stack">
          <div className="columns">
            <NumberField
              label="Gibbs sweeps"
              hint="For LDA"
              {...field('lda')}
              {...within('sweeps')}
            />
            <NumberField
              label="EM steps"
              hint="For pLSI"
              {...field('plsi')}
              {...within('sweeps')}
            />
            <NumberField
              label="Independent fits"
              hint="Chains that check each other’s verdicts"
              {...field('chains')}
              {...within('chains')}
            />
            <NumberField label="Seed" {...field('seed')} {...within('seed')} />
            <NumberField
              label="Minimum count"
              hint="Rarer words are left out. 0 chooses by the corpus’s size."
              min={0}
              step={1}
              {...field('minimumCount')}
            />
            <NumberField
              label="Maximum share"
              hint="Common words spread evenly over more of the documents are left out. 0 chooses by the language."
              min={0}
              max={1}
              step={0.05}
              {...field('maximumShare')}
            />
            {'corpus' in dataset.data && (
              <NumberField
                label="Rows per document"
                hint="Cuts long documents into pieces. 0 leaves them as they are."
                min={0}
                step={1}
                {...field('documentRows')}
              />
            )}
          </div>
          <Field label="Stop list" hint="Words that belong to no topic, in any language.">
            {(attributes) => (
              <textarea
                {...attributes}
                rows={5}
                spellCheck={false}
                value={form.stopList}
                onChange={({ target }) => setForm({ ...form, stopList: target.value })}
              />
            )}
          </Field>
        </div>
      </details>
    </fieldset>
  );
}
