import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0].*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  return [`## ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}

/**
 * Writes LICENSES.md for every package in the app. Vite's own list leaves out the workers, which
 * are built apart: give each of their builds `collect`, and the page's build both plugins.
 */
export function licenceList(alsoShipped: string[]): Record<'collect' | 'write', Plugin> {
  const folders = new Set(alsoShipped.map((name) => join('node_modules', name)));
  return {
    collect: {
      name: 'collect-licences',
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id)?.[0];
          if (folder) folders.add(folder);
        }
      },
    },
    write: {
      name: 'write-licences',
      generateBundle() {
        const notices = [...folders].map(noticeOf).sort();
        const source = ['# Libraries and fonts in Particulars', ...notices].join('\n\n');
        this.emitFile({ type: 'asset', fileName: 'LICENSES.md', source });
      },
    },
  };
}
