import { useState, type ReactNode } from 'react';
import type { Job } from '../../jobs/job';
import type { ImportOptions, ImportPlan } from '../../platform/import-plan';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Select } from '../ui/fields';
import { focusOnMount } from '../ui/focus';
import { excerpt, plural } from '../ui/format';
import { ProgressBar } from '../ui/progress-bar';
import { useAnswer } from '../ui/use-answer';
import { useJob } from '../ui/use-job';
import type { Picked } from './picking';
import { PreviewTable } from './preview-table';
import { readPreview } from './reading';
import { ReadingOptions } from './reading-options';
import { guessColumn, type Role } from './roles';
import { WarningList } from './warning-list';

export interface PreviewSettings {
  /** The label of the button that goes ahead. */
  action: string;
  roles?: Role[] | ((columns: string[]) => Role[]);
  /** Its progress, its cancel button and any error show in the preview, which closes after it. */
  onImport: (plan: ImportPlan, job: Job) => Promise<unknown>;
}

interface PreviewProps extends PreviewSettings {
  picked: Picked;
  onClose: () => void;
}

export function Preview({
  picked,
  action,
  roles = [],
  onImport,
  onClose,
}: PreviewProps): ReactNode {
  const { files, skipped } = picked;
  const [options, setOptions] = useState<ImportOptions>({});
  const [chosen, setChosen] = useState<Partial<Record<string, string>>>({});
  const preview = useAnswer(options, (job) => readPreview({ files, options, roles: {} }, job));
  const importing = useJob();

  const table = preview.value;
  const columns = table?.columns ?? [];
  const assigned = (typeof roles === 'function' ? roles(columns) : roles).map((role) => {
    const choice = chosen[role.name];
    const holds = choice === '' || (choice !== undefined && columns.includes(choice));
    return { role, column: holds ? choice : table ? guessColumn(role, table) : '' };
  });
  const missing = table && assigned.find(({ role, column }) => role.required && !column)?.role;
  const columnOptions = columns.map((value) => ({ value, label: excerpt(value, 60) }));
  const name = files.length === 1 ? files[0].path : plural(files.length, 'file');
  const rivals = table?.files[0].detected.otherTextColumns;

  function start(): void {
    const named = assigned
      .filter(({ column }) => column)
      .map(({ role, column }) => [role.name, column] as const);
    importing.run(`Reading ${name}`, (job) =>
      onImport({ files, options, roles: Object.fromEntries(named) }, job).then(onClose),
    );
  }

  return (
    <section className="preview card stack" aria-label={`Preview of ${name}`}>
      <h2 tabIndex={-1} ref={focusOnMount}>
        {name}
      </h2>
      {!table && !preview.error && <ProgressBar label="Looking at the first rows" />}
      {preview.error && <Callout tone="error">{preview.error}</Callout>}
      {table && <PreviewTable table={table} />}
      <WarningList warnings={[...(table?.warnings ?? []), ...skippedWarning(skipped)]} />
      <fieldset className="preview-settings" disabled={importing.isRunning}>
        <legend className="visually-hidden">How to read it</legend>
        {table && (
          <>
            <Select
              label="Text column"
              hint={rivals && `A guess. It could also be ${rivals.join(' or ')}.`}
              value={columns[table.textColumn]}
              options={columnOptions}
              onChange={(column) => setOptions({ ...options, column })}
            />
            {assigned.map(({ role, column }) => (
              <Select
                key={role.name}
                label={role.label}
                value={column}
                options={[{ value: '', label: role.none ?? 'None' }, ...columnOptions]}
                onChange={(value) => setChosen({ ...chosen, [role.name]: value })}
              />
            ))}
          </>
        )}
        {(table ?? preview.error) && (
          <ReadingOptions
            detected={table?.files.map(({ detected }) => detected) ?? []}
            options={options}
            // Another way of reading gives other columns.
            onChange={(changed) => setOptions({ ...changed, column: undefined })}
          />
        )}
      </fieldset>
      {importing.status}
      {!importing.isRunning && (
        <div className="row">
          <Button
            variant="primary"
            disabled={!table || preview.isStale || !!missing}
            onClick={start}
          >
            {action}
          </Button>
          <Button variant="quiet" onClick={onClose}>
            Choose other files
          </Button>
          {missing && (
            <span className="small muted">First choose the {missing.label.toLowerCase()}.</span>
          )}
        </div>
      )}
    </section>
  );
}

function skippedWarning(paths: string[]): string[] {
  if (paths.length === 0) return [];
  const count = plural(paths.length, 'hidden or unsupported file');
  return [`Skipped ${count}: ${excerpt(paths.join(', '), 200)}`];
}
