import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';

const workers = (existsSync('workers/node') ? readdirSync('workers/node') : []).map(
  (file): [string, string] => [`worker-${basename(file, '.ts')}`, `workers/node/${file}`],
);

/** The command and its workers, with every library bundled: the package needs no others to run. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    reportCompressedSize: false,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', ...Object.fromEntries(workers) },
      // Assets and workers are found from `import.meta.url`, so all files lie in one folder.
      output: {
        chunkFileNames: '[name]-[hash].js',
        banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
