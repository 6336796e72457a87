import type { ReactNode } from 'react';
import type { Job } from '../../../jobs/job';
import {
  COLUMN_ALIASES,
  columnsByName,
  isPairTable,
  OPTIONAL_CORPUS_COLUMNS,
  pairData,
} from '../../../paraphrase/columns';
import { OPTIONAL_PAIR_COLUMNS } from '../../../paraphrase/pair-table';
import type { ImportPlan, PickedFile } from '../../../platform/import-plan';
import { TOPIC_MODEL_EXTENSION } from '../../../topics/model-file';
import { METHODS } from '../../../topics/settings';
import { ImportPanel } from '../../import/import-panel';
import { readImport, samplePlan } from '../../import/reading';
import { DOCUMENT_ROLE, type Role } from '../../import/roles';
import { Button } from '../../ui/button';
import { useJob } from '../../ui/use-job';
import { useFits } from '../models';
import { fitModels, importModel } from './fitting';
import { openDataset } from './store';

const SAMPLE = 'travel-dialogues.tsv';
export const SAMPLE_TOPICS = 6;

const CORPUS_ROLES: Role[] = [
  { ...DOCUMENT_ROLE, none: 'None: one running text' },
  { name: 'translation', label: 'Translation column', none: 'None: find recurring sentences' },
  { name: 'topic', label: 'Topic labels' },
  { name: 'subtopic', label: 'Subtopic labels' },
];

const PAIR_ROLES: Role[] = [
  { name: 'a', label: 'Sentence A column', required: true },
  { name: 'b', label: 'Sentence B column', required: true },
  { name: 'contextA', label: 'Context of A' },
  { name: 'contextB', label: 'Context of B' },
  { name: 'dependent', label: 'Judged as dependent' },
  { name: 'moreSpecific', label: 'The more specific side' },
].map((role) => ({ ...role, aliases: COLUMN_ALIASES[role.name] }));

function rolesFor(columns: string[]): Role[] {
  return isPairTable(columnsByName({ columns })) ? PAIR_ROLES : CORPUS_ROLES;
}

async function openPlan(plan: ImportPlan, job: Job, isSample = false): Promise<void> {
  const table = await readImport(plan, job);
  const isAskedFor = (role: string): boolean =>
    rolesFor(table.columns).some(({ name }) => name === role);
  const isLabel = (role: string): boolean => OPTIONAL_PAIR_COLUMNS.some((name) => name === role);
  const find = (role: string): number =>
    table.roles[role] ?? (isLabel(role) && !isAskedFor(role) ? columnsByName(table)(role) : -1);
  const data = pairData(table, find);
  // A table of pairs is rarely large enough to fit a model to.
  await openDataset({
    name: table.name,
    isSample,
    data,
    judgedBy: 'table' in data ? 'bundled' : null,
  });
}

async function openSample(job: Job): Promise<void> {
  await openPlan(await samplePlan(SAMPLE, [...OPTIONAL_CORPUS_COLUMNS], job), job, true);
  // The user's own models are not replaced unasked.
  if (useFits.getState().fits.length > 0) return;
  fitModels(METHODS.map((method) => ({ method, topics: SAMPLE_TOPICS })));
}

function takeModelFile({ path, file }: PickedFile): boolean {
  const isModel = path.toLowerCase().endsWith(TOPIC_MODEL_EXTENSION);
  if (isModel) importModel(file, path);
  return isModel;
}

export function CorpusImport(): ReactNode {
  const sample = useJob();
  return (
    <div className="stack loose">
      <div className="stack">
        <ImportPanel
          title="Drop a corpus, or a table of pairs"
          action="Use this corpus"
          roles={rolesFor}
          intercept={takeModelFile}
          onImport={openPlan}
        >
          <Button
            disabled={sample.isRunning}
            onClick={() => sample.run('Opening the sample', openSample)}
          >
            Try the travel dialogues
          </Button>
        </ImportPanel>
        {sample.status}
      </div>
      <div className="columns sources">
        <div>
          <h2>With translations</h2>
          <p className="muted">
            A line in each row, in order, with the columns <code>document</code>, <code>text</code>{' '}
            and <code>translation</code>. Sentences with an identical translation are paraphrases.
          </p>
        </div>
        <div>
          <h2>Without</h2>
          <p className="muted">
            The same sentence in two documents makes a pair. With <code>topic</code> labels, either
            kind of corpus also shows how good the verdicts are.
          </p>
        </div>
        <div>
          <h2>Your own pairs</h2>
          <p className="muted">
            A pair in each row, in the columns <code>a</code> and <code>b</code>, with{' '}
            <code>contextA</code> and <code>contextB</code> if you have them.
          </p>
        </div>
      </div>
    </div>
  );
}
