import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listed } from '../corpus/columns';
import { isCorpusFile } from '../corpus/format';
import { openTable, readTable } from '../corpus/read';
import type { Source } from '../corpus/source';
import type { ReadOptions, Table, TableStream } from '../corpus/table';
import { InputError } from '../errors';
import { cannot, statIfThere } from './files';
import type { InputFlags } from './options';
import { progressBar, warn } from './terminal';

type Flags = InputFlags & Pick<ReadOptions, 'keepLines'>;

/** Streams files, folders or `-` as one table. */
export async function openInput(paths: string | string[], flags: Flags = {}): Promise<TableStream> {
  return openTable(await sourcesOf([paths].flat()), readOptions(flags));
}

/** Reads files, folders or `-` into one table. */
export async function readInput(paths: string | string[], flags: Flags = {}): Promise<Table> {
  const onProgress = progressBar('Reading');
  return readTable(await sourcesOf([paths].flat()), { ...readOptions(flags), onProgress });
}

/** For a command that uses `textColumn`: says so if that was not a safe guess. */
export function warnIfTextIsGuessed({ columns, textColumn, files }: Table | TableStream): void {
  const others = files.find(({ detected }) => detected.otherTextColumns)?.detected.otherTextColumns;
  if (!others) return;
  const other = others.length ? listed(others) : 'another';
  warn(`the text is taken from column "${columns[textColumn]}". To take ${other}, use --column.`);
}

/** The whole of a file that is not a table, such as a model. */
export async function readBytes(path: string): Promise<Uint8Array> {
  return new Uint8Array(await readFile(path).catch(cannot('read', path)));
}

function readOptions(flags: Flags): ReadOptions {
  const { column, inputFormat, encoding, separator, headerRow, sheet, keepLines } = flags;
  return {
    column,
    format: inputFormat,
    encoding,
    separator,
    headerRow,
    sheet,
    keepLines,
    onWarning: warn,
  };
}

async function sourcesOf(paths: string[]): Promise<Source[]> {
  const sources: Source[][] = [];
  for (const path of paths) {
    if (path === '-') sources.push([{ name: 'standard input', stream: () => process.stdin }]);
    else if ((await statIfThere(path))?.isDirectory()) sources.push(await folderSources(path));
    else sources.push([await fileSource(path)]);
  }
  return sources.flat();
}

async function folderSources(folder: string): Promise<Source[]> {
  const collator = new Intl.Collator('en', { numeric: true });
  const names = await readdir(folder, { recursive: true }).catch(cannot('read', folder));
  const sources: Source[] = [];
  const skipped: string[] = [];
  for (const name of names.sort(collator.compare)) {
    const path = join(folder, name);
    if ((await statIfThere(path))?.isDirectory()) continue;
    if (isCorpusFile(name)) sources.push(await fileSource(path));
    else if (!/(?:^|[/\\])[.~]/.test(name)) skipped.push(name);
  }
  if (sources.length === 0) {
    throw new InputError(`${folder} holds no file of a format that can be read.`);
  }
  if (skipped.length) warn(`${folder}: files of other formats were left out: ${listed(skipped)}.`);
  return sources;
}

/** A missing file fails only when it is read, so that among many it is one more bad file. */
async function fileSource(path: string): Promise<Source> {
  const stats = await statIfThere(path);
  return {
    name: path,
    size: stats?.isFile() ? stats.size : undefined,
    async *stream() {
      try {
        yield* createReadStream(path) as AsyncIterable<Uint8Array>;
      } catch (error) {
        cannot('read', path)(error);
      }
    },
  };
}
