import { findColumn } from '../corpus/columns';
import { readTable } from '../corpus/read';
import type { ReadOptions, Table } from '../corpus/table';
import type { Job } from '../jobs/job';

const MOST_WARNINGS = 100;

export interface PickedFile {
  /** Its name, or its path within the folder that was picked. */
  path: string;
  file: Blob;
}

export type ImportOptions = Omit<ReadOptions, 'onWarning' | 'signal'>;

/** What the user settled in the preview. It can be posted to whichever worker is to read. */
export interface ImportPlan {
  files: PickedFile[];
  options: ImportOptions;
  /** The name of the column for each role that has one. */
  roles: Record<string, string>;
}

export interface ImportedTable extends Table {
  /** An index into `columns` for each role that has one. */
  roles: Partial<Record<string, number>>;
  /** Every file that could not be read, then the lines that were left out or repaired. */
  warnings: string[];
}

export async function readPlan(
  { files, options, roles }: ImportPlan,
  job: Job & { maxRows?: number } = {},
): Promise<ImportedTable> {
  const warnings: string[] = [];
  const table = await readTable(
    files.map(({ path, file }) => ({ name: path, size: file.size, stream: () => file.stream() })),
    { ...options, ...job, onWarning: (message) => warnings.push(message) },
  );
  const failures = new Set(table.failures.map(({ message }) => message));
  const others = warnings.filter((message) => !failures.has(message));
  const untold = others.splice(MOST_WARNINGS).length;
  const columns = Object.entries(roles).map(
    ([role, name]) => [role, findColumn(table.columns, name)] as const,
  );
  return {
    ...table,
    name: sharedFolder(files) ?? table.name,
    roles: Object.fromEntries(columns.filter(([, index]) => index >= 0)),
    warnings: [...failures, ...others, ...(untold ? [`There are ${untold} more like these.`] : [])],
  };
}

/** A folder's name says more than "135 files". */
function sharedFolder(files: PickedFile[]): string | undefined {
  const [folder] = files[0].path.split('/');
  const isShared = files.length > 1 && files.every(({ path }) => path.startsWith(`${folder}/`));
  return isShared ? folder : undefined;
}
