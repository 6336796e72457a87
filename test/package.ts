import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));

/** Packs the built package and installs it, with no network, in a new project inside `folder`. */
export function installPackage(folder: string) {
  const [copy, project] = [join(folder, 'copy'), join(folder, 'project')];
  // Packing the checkout itself would run `prepare`, and rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
  for (const path of manifest.files)
    cpSync(join(CHECKOUT, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = execSync('npm pack --silent', { cwd: copy, encoding: 'utf8' }).trim();

  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  execSync(`npm install --offline --no-audit "${join(copy, tarball)}"`, {
    cwd: project,
    stdio: 'pipe',
  });
  return project;
}
