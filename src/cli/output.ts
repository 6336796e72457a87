import type { Command } from 'commander';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { open, realpath, rename } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import {
  type Cell,
  createWriter,
  inPieces,
  OUTPUT_FORMATS,
  type OutputFormat,
  type WriteOptions,
} from '../corpus/write';
import { cannot, statIfThere } from './files';
import type { TableOutputFlags } from './options';
import { clearProgress } from './terminal';

type Write = (data: Uint8Array | string) => Promise<void>;
type Rows = Iterable<readonly Cell[]>;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const WRITTEN_FLAGS = ['output', 'documents'];
const READ_FLAGS = ['target', 'ratings', 'topicModel', 'stopList'];

/**
 * Runs `produce`, whose writes go to the file, or with no path (or `-`) to standard output. The
 * file appears only when all is written. Do the long work inside, so that a bad path fails first.
 */
export async function withOutput<Result>(
  path: string | undefined,
  produce: (write: Write) => Promise<Result>,
): Promise<Result> {
  if (path === undefined || path === '-' || path === '/dev/stdout') {
    return produce(writeToStandardOutput);
  }
  const existing = await statIfThere(path);
  // A device or a named pipe cannot be replaced, only written to.
  if (existing && !existing.isFile()) return writeFile(path, path, undefined, produce);

  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.part`);
  const discard = (): void => rmSync(draft, { force: true });
  // The listener is gone by the time the signal is sent again, so it ends the process as usual.
  const onSignal = (signal: NodeJS.Signals): void => {
    discard();
    clearProgress();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, onSignal);
  process.once('exit', discard);
  const result = await writeFile(draft, path, existing?.mode, produce);
  await rename(draft, target).catch(cannot('write', path));
  for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  process.off('exit', discard);
  return result;
}

/** Writes batches of rows as the flags say. An async generator's work counts as `produce` above. */
export async function writeTable(
  flags: TableOutputFlags,
  { columns, jsonColumns }: Pick<WriteOptions, 'columns' | 'jsonColumns'>,
  batches: AsyncIterable<Rows> | Iterable<Rows>,
): Promise<void> {
  const { output = '-', header } = flags;
  const byteOrderMark = flags.bom ?? (header && output !== '-' && !output.startsWith('/dev/'));
  const writer = await createWriter(flags.format ?? formatOfPath(output), {
    columns,
    jsonColumns,
    header,
    byteOrderMark,
  });
  await withOutput(output, async (write) => {
    for await (const rows of batches) {
      for (const piece of inPieces(rows)) await write(writer.write(piece));
    }
    await write(writer.end());
  });
}

/** Results must not take the place of the data that they came from. */
export async function refuseToOverwriteInput(command: Command): Promise<void> {
  const flags = command.opts<Record<string, string | undefined>>();
  const pathsOf = (names: string[]): string[] => names.flatMap((name) => flags[name] ?? []);
  for (const output of pathsOf(WRITTEN_FLAGS)) {
    const written = await statIfThere(output);
    if (!written?.isFile()) continue;
    for (const input of [...command.args, ...pathsOf(READ_FLAGS)]) {
      const read = await statIfThere(input);
      if (read?.ino === written.ino && read.dev === written.dev) {
        command.error(`error: ${output} is also the input. Choose another name for the output.`);
      }
    }
  }
}

function formatOfPath(path: string): OutputFormat {
  const extension = extname(path)
    .slice(1)
    .toLowerCase()
    .replace(/^(?:nd)?json$/, 'jsonl');
  return OUTPUT_FORMATS.find((format) => format === extension) ?? 'csv';
}

async function writeToStandardOutput(data: Uint8Array | string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
}

async function writeFile<Result>(
  path: string,
  shownAs: string,
  mode: number | undefined,
  produce: (write: Write) => Promise<Result>,
): Promise<Result> {
  const fail = cannot('write', shownAs);
  const file = await open(path, 'w', mode).catch(fail);
  try {
    return await produce((data) => file.writeFile(data).catch(fail));
  } finally {
    await file.close();
  }
}
