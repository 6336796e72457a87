import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { cannot } from '../../src/cli/files';
import { withOutput } from '../../src/cli/output';

/** Writes a file whole or not at all, and makes its folder. */
export async function saveFile(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch(cannot('write', path));
  await withOutput(path, (write) => write(bytes));
}
