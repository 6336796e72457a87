import { InputError } from '../errors';
import { uniqueNames } from './columns';
import { formatOfName, isDocumentFormat } from './format';
import { openFile } from './open-file';
import type { Source } from './source';
import type { Layout, ReadOptions, Row, TableStream } from './table';

export const FILE_COLUMN = 'file';

/** Opens many files as one table. A file that cannot be read is reported, and the rest load. */
export async function openMerged(
  sources: readonly Source[],
  options: ReadOptions,
): Promise<TableStream> {
  const failures: TableStream['failures'] = [];
  const fail = (name: string, error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    failures.push({ name, message: error.message });
    options.onWarning?.(error.message);
  };
  const parts: { table: TableStream; size: number }[] = [];
  for (const source of sources) {
    try {
      parts.push({
        table: await openFile(source, optionsFor(source, options)),
        size: source.size ?? NaN,
      });
    } catch (error) {
      fail(source.name, error);
    }
  }
  if (parts.length === 0) {
    throw new InputError(
      `None of the ${sources.length} files could be read. ${failures[0].message}`,
    );
  }

  const tables = parts.map(({ table }) => table);
  const { places, ...layout } = mergeLayouts(tables);
  const totalSize = parts.reduce((total, { size }) => total + size, 0);
  let current = parts[0];
  let sizeDone = 0;

  async function* batches(): AsyncGenerator<Row[]> {
    for (const [index, part] of parts.entries()) {
      const { table } = part;
      if (index > 0) sizeDone += current.size;
      current = part;
      try {
        for await (const batch of table.batches) {
          yield batch.map((cells) => {
            const row = Array<string>(layout.columns.length).fill('');
            row[0] = table.name;
            cells.forEach((cell, column) => (row[places[index][column]] = cell));
            return row;
          });
        }
      } catch (error) {
        fail(table.name, error);
      }
    }
  }
  return {
    ...layout,
    name: `${sources.length} files`,
    files: tables.flatMap((table) => table.files),
    failures,
    batches: batches(),
    shareRead: () => (sizeDone + current.size * current.table.shareRead()) / totalSize,
  };
}

/** Settings for the tables in a folder must not refuse the documents beside them. */
function optionsFor(source: Source, options: ReadOptions): ReadOptions {
  const { encoding, keepLines, onWarning, signal, format = formatOfName(source.name) } = options;
  if (!isDocumentFormat(format)) return options;
  return { format: options.format, encoding, keepLines, onWarning, signal };
}

/** Columns match by name in any letter case, and the files' text columns become one. */
function mergeLayouts(tables: TableStream[]): Layout & { places: number[][] } {
  const TEXT = Symbol('text');
  const names: string[] = [];
  const isJson: boolean[] = [];
  const indices = new Map<string | symbol, number>();
  const places = tables.map(({ columns, textColumn, jsonColumns }) => {
    const folded = uniqueNames(columns.map((name) => name.toLowerCase()));
    return columns.map((name, column) => {
      const key = column === textColumn ? TEXT : folded[column];
      if (!indices.has(key)) indices.set(key, names.push(name) - 1);
      const index = indices.get(key)!;
      isJson[index] = (isJson[index] ?? true) && jsonColumns.includes(name);
      return index + 1;
    });
  });
  const columns = uniqueNames(names, [FILE_COLUMN]);
  return {
    columns: [FILE_COLUMN, ...columns],
    textColumn: indices.get(TEXT)! + 1,
    jsonColumns: columns.filter((_, index) => isJson[index]),
    places,
  };
}
