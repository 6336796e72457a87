import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { licenceList } from './scripts/licence-list.ts';
import { CONTENT_SECURITY_POLICY } from './src/platform/content-security-policy.ts';

/** Only in the build: the development server injects inline scripts and styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
    ),
};

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'workers',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    rollupFormat: 'iife',
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest'],
    maximumFileSizeToCacheInBytes: 16e6,
  },
  manifest: {
    name: 'Particulars',
    short_name: 'Particulars',
    description: 'See how specific each sentence is, and why.',
    background_color: '#faf8f4',
    theme_color: '#faf8f4',
    icons: [
      { src: 'icons/icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    ],
  },
});

// Style sheets and the service worker bring these in, out of the bundler's sight.
const licences = licenceList([
  '@fontsource-variable/inter',
  '@fontsource-variable/source-serif-4',
  'workbox-precaching',
]);

export default defineConfig({
  base: './',
  // Routes live in the hash, so a missing file should be a 404, as on any static host.
  appType: 'mpa',
  plugins: [react(), contentSecurityPolicy, licences.collect, licences.write, installable],
  worker: { format: 'es', plugins: () => [licences.collect] },
  build: {
    outDir: 'dist/app',
    // The policy refuses fonts and WebAssembly from data: URLs.
    assetsInlineLimit: 0,
    // The first releases with light-dark().
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
