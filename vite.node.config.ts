import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';

const workers = readdirSync('workers/node').map((file): [string, string] => [
  `worker-${basename(file, '.ts')}`,
  `workers/node/${file}`,
]);

/** The command, its workers and the API, with every library bundled: no others are needed to run. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/index.ts', ...Object.fromEntries(workers) },
      output: {
        // Assets and workers are found from `import.meta.url`, so all files lie in one folder.
        chunkFileNames: '[name]-[hash].js',
        banner: ({ isEntry, name }) => (isEntry && name === 'cli' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
