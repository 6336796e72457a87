import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in the public data sets, which lie beside the checkout and are not ours to commit. */
export const sharedPath = (path: string) =>
  fileURLToPath(new URL(`../../shared/${path}`, import.meta.url));

/** For `skipIf`. In CI nothing skips, so missing data fails there. */
export const withoutSharedData = !existsSync(sharedPath('data')) && process.env.CI !== 'true';
