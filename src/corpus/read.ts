import { InputError } from '../errors';
import { checkpoints, type Job } from '../jobs/job';
import { openMerged } from './merge';
import { openFile } from './open-file';
import type { Source } from './source';
import type { ReadOptions, Row, Table, TableStream } from './table';

/**
 * Opens a file of any supported format as a stream of rows. Several files make one table, whose
 * first column, `file`, names each.
 */
export async function openTable(
  sources: Source | readonly Source[],
  options: ReadOptions = {},
): Promise<TableStream> {
  const all = [sources].flat();
  if (all.length === 0) throw new InputError('There are no files to read.');
  return all.length === 1 ? openFile(all[0], options) : openMerged(all, options);
}

/** Reads a table whole, or its first `maxRows` rows for a preview. Progress runs from 0 to 1. */
export async function readTable(
  sources: Source | readonly Source[],
  options: ReadOptions & Job & { maxRows?: number } = {},
): Promise<Table> {
  const { maxRows = Infinity, onProgress, signal } = options;
  const { batches, shareRead, ...table } = await openTable(sources, options);
  const checkpoint = checkpoints(signal);
  const rows: Row[] = [];
  for await (const batch of batches) {
    for (const row of batch.slice(0, maxRows - rows.length)) rows.push(row);
    if (rows.length >= maxRows) break;
    onProgress?.({ done: shareRead(), total: 1 });
    await checkpoint();
  }
  return { ...table, rows };
}
