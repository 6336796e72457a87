import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Assets } from '../jobs/assets';

// Built code lies in dist/node, beside the built app, which holds a copy of public/.
const ASSET_FOLDER = import.meta.url.endsWith('.ts') ? '../../public/' : '../app/';

function locate(path: string): string {
  return fileURLToPath(new URL(ASSET_FOLDER + path, import.meta.url));
}

export const nodeAssets: Assets = {
  locate,
  read: async (path, job) => new Uint8Array(await readFile(locate(path), { signal: job?.signal })),
};
