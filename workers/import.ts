import type { Row } from '../src/corpus/table';
import type { Job, Progress } from '../src/jobs/job';
import { exposeTasks } from '../src/platform/expose';
import { readPlan, type ImportedTable, type ImportPlan } from '../src/platform/import-plan';

const PREVIEW_ROWS = 5;
const PREVIEW_FILES = 50;
const ROWS_A_MESSAGE = 5000;

const tasks = {
  preview: (plan: ImportPlan, { signal }: Job): Promise<ImportedTable> =>
    readPlan(
      { ...plan, files: plan.files.slice(0, PREVIEW_FILES) },
      { signal, maxRows: PREVIEW_ROWS },
    ),

  /** The rows travel with the progress reports, since one large message would stall the page. */
  async read(
    plan: ImportPlan,
    job: Job<Progress & { rows?: Row[] }>,
  ): Promise<Omit<ImportedTable, 'rows'>> {
    const { rows, ...table } = await readPlan(plan, job);
    for (let start = 0; start < rows.length; start += ROWS_A_MESSAGE) {
      job.onProgress?.({ done: 1, total: 1, rows: rows.slice(start, start + ROWS_A_MESSAGE) });
    }
    return table;
  },
};

export type ImportTasks = typeof tasks;
exposeTasks(tasks);
