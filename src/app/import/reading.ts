import type { ImportTasks } from '../../../workers/import';
import type { Row } from '../../corpus/table';
import type { Job } from '../../jobs/job';
import { browserAssets } from '../../platform/browser';
import type { ImportedTable, ImportPlan } from '../../platform/import-plan';
import { Bridge } from '../bridge/bridge';
import { plural } from '../ui/format';
import { notify } from '../ui/notices';

const WARNINGS_IN_A_NOTICE = 3;

/** A worker for each reading. Ending it frees the file, and stops even a parser that never yields. */
async function withWorker<Result>(
  read: (bridge: Bridge<ImportTasks>) => Promise<Result>,
): Promise<Result> {
  const bridge = new Bridge<ImportTasks>({
    name: 'file reading',
    start: () =>
      new Worker(new URL('../../../workers/import.ts', import.meta.url), { type: 'module' }),
  });
  try {
    return await read(bridge);
  } finally {
    bridge.close();
  }
}

export function readPreview(plan: ImportPlan, job: Job): Promise<ImportedTable> {
  return withWorker((bridge) => bridge.call('preview', plan, job));
}

/** Brings the whole table to the page, and tells the user of anything that was left out. */
export async function readImport(plan: ImportPlan, job: Job = {}): Promise<ImportedTable> {
  const rows: Row[] = [];
  const table = await withWorker((bridge) =>
    bridge.call('read', plan, {
      signal: job.signal,
      onProgress(report) {
        rows.push(...(report.rows ?? []));
        job.onProgress?.({ done: report.done, total: report.total });
      },
    }),
  );
  const told = table.warnings.slice(0, WARNINGS_IN_A_NOTICE);
  const untold = table.warnings.length - told.length;
  if (untold > 0) told.push(`And ${plural(untold, 'more warning')}.`);
  if (told.length > 0) notify(told.join(' '), { tone: 'warning' });
  return { ...table, rows };
}

/** The plan for a file of public/samples, whose columns are named for their roles. */
export async function samplePlan(
  name: string,
  roles: string[] = [],
  job?: Job,
): Promise<ImportPlan> {
  const file = new Blob([await browserAssets.read(`samples/${name}`, job)]);
  return {
    files: [{ path: name, file }],
    options: {},
    roles: Object.fromEntries(roles.map((role) => [role, role])),
  };
}
