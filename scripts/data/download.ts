import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cannot } from '../../src/cli/files';
import { InputError, messageOf } from '../../src/errors';
import { saveFile } from './save';
import type { UpstreamFile } from './upstream';

const TIMEOUT_MS = 300_000;

const isUrl = (place: string): boolean => /^https?:\/\//i.test(place);
const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** @param mirror A folder or URL laid out as OWNER/REPOSITORY/PATH, in place of GitHub. */
export function addressOf({ repository, commit, path }: UpstreamFile, mirror?: string): string {
  if (mirror === undefined) {
    return `https://raw.githubusercontent.com/${repository}/${commit}/${path}`;
  }
  return isUrl(mirror)
    ? `${mirror.replace(/\/+$/, '')}/${repository}/${path}`
    : join(mirror, repository, path);
}

/** The file's verified bytes. It is kept in `cache`, which is laid out as a mirror is. */
export async function obtain(
  file: UpstreamFile,
  cache: string,
  mirror?: string,
): Promise<Uint8Array> {
  const copy = addressOf(file, cache);
  const kept = await readFile(copy).catch(() => undefined);
  if (kept && hashOf(kept) === file.sha256) return kept;

  const address = addressOf(file, mirror);
  const bytes = isUrl(address)
    ? await download(address)
    : await readFile(address).catch(cannot('read', address));
  const found = hashOf(bytes);
  if (found !== file.sha256) {
    throw new InputError(
      `${address} is not the pinned file: its SHA-256 is ${found}, and should be ${file.sha256}.`,
    );
  }
  await saveFile(copy, bytes);
  return bytes;
}

async function download(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status}`);
  } catch (error) {
    throw new InputError(
      `Cannot download ${url}: ${reasonOf(error)}. Try again, or name a copy with --from.`,
    );
  }
}

/** `fetch` says only "fetch failed". Its cause has the reason, or after several tries just a code. */
function reasonOf(error: unknown): string {
  const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return (messageOf(cause) || String(cause.code)).split('\n')[0];
}
