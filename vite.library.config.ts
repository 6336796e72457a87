import { defineConfig } from 'vite';

/** The API for other people's bundlers. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // This mode takes the libraries' browser builds, and leaves each asset's address as written.
  ssr: { target: 'webworker', noExternal: true },
  build: {
    ssr: true,
    target: 'es2023',
    outDir: 'dist/browser',
    rolldownOptions: {
      input: { index: 'src/index.ts' },
      output: { chunkFileNames: '[name]-[hash].js', codeSplitting: true },
    },
  },
});
