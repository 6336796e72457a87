import { findFirstColumn } from '../corpus/columns';
import type { Table } from '../corpus/table';
import type { CorpusColumns } from './corpus';
import type { PairData } from './pair-set';
import { OPTIONAL_PAIR_COLUMNS } from './pair-table';

export const OPTIONAL_CORPUS_COLUMNS = ['document', 'translation', 'topic', 'subtopic'] as const;

/** The index of the column that plays a role, such as `translation`. Negative if none does. */
export type ColumnFinder = (role: string) => number;

/** What other tools and data sets call the same columns. */
export const COLUMN_ALIASES: Partial<Record<string, string[]>> = {
  a: ['sentence a', 'sentence 1', 'text a', 'text 1'],
  b: ['sentence b', 'sentence 2', 'text b', 'text 2'],
  moreSpecific: ['direction'],
};

export function columnsByName({ columns }: Pick<Table, 'columns'>): ColumnFinder {
  return (role) => findFirstColumn(columns, [role, ...(COLUMN_ALIASES[role] ?? [])]);
}

export function isPairTable(find: ColumnFinder): boolean {
  return find('a') >= 0 && find('b') >= 0;
}

function cellsOf({ rows }: Table, index: number): string[] {
  return rows.map((row) => row[index]);
}

function pick(
  table: Table,
  roles: readonly string[],
  find: ColumnFinder,
): Record<string, string[]> {
  const present = roles.filter((role) => find(role) >= 0);
  return Object.fromEntries(present.map((role) => [role, cellsOf(table, find(role))]));
}

export function corpusColumns(table: Table, find = columnsByName(table)): CorpusColumns {
  const columns = pick(table, OPTIONAL_CORPUS_COLUMNS, find);
  // Of several files, the first column names each. Their documents are apart even if ids repeat.
  if (table.files.length > 1 && find('document') > 0) {
    columns.document = columns.document.map((id, row) => id && `${table.rows[row][0]}: ${id}`);
  }
  return { ...columns, text: cellsOf(table, table.textColumn) };
}

/** Takes a table with the columns `a` and `b` as a list of pairs, and any other as a corpus. */
export function pairData(table: Table, find = columnsByName(table)): PairData {
  if (!isPairTable(find)) return { corpus: corpusColumns(table, find) };
  const [a, b] = ['a', 'b'].map((role) => cellsOf(table, find(role)));
  return { table: { ...pick(table, OPTIONAL_PAIR_COLUMNS, find), a, b } };
}
