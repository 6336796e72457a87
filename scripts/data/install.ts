import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const PREFIX = '.cache/packages';

/** Installs a data package that is too large to be a dependency, and returns its folder. */
export function installDataPackage(name: string, version: string): string {
  const folder = join(PREFIX, name, 'node_modules', name);
  if (!existsSync(folder)) {
    const options = `--prefix ${join(PREFIX, name)} --no-save --ignore-scripts`;
    execSync(`npm install ${options} ${name}@${version}`, { stdio: 'inherit' });
  }
  return folder;
}
