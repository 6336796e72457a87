import type { Assets } from '../jobs/assets';

/*
 * The public API's assets, as seen from dist/node or dist/browser. Each is spelled out because that
 * is the form in which Vite, webpack and Parcel notice a file and copy it into a site.
 */
const FILES: Record<string, () => URL> = {
  'kernels/bilstm.wasm': () => new URL('../app/kernels/bilstm.wasm', import.meta.url),
  'kernels/dense.wasm': () => new URL('../app/kernels/dense.wasm', import.meta.url),
  'kernels/encoder.wasm': () => new URL('../app/kernels/encoder.wasm', import.meta.url),
  'kernels/gibbs.wasm': () => new URL('../app/kernels/gibbs.wasm', import.meta.url),
  'kernels/tfjs-backend-wasm-simd.wasm': () =>
    new URL('../app/kernels/tfjs-backend-wasm-simd.wasm', import.meta.url),
  'models/general.model': () => new URL('../app/models/general.model', import.meta.url),
  'models/news.model': () => new URL('../app/models/news.model', import.meta.url),
  'models/services-lda.topics': () => new URL('../app/models/services-lda.topics', import.meta.url),
  'models/services-plsi.topics': () =>
    new URL('../app/models/services-plsi.topics', import.meta.url),
  'models/words.vectors': () => new URL('../app/models/words.vectors', import.meta.url),
};

/** With a `folder`, the files come from that copy of dist/app instead. */
export function packageAssets(folder?: string | URL): Assets {
  const urlOf = (path: string): URL =>
    folder
      ? new URL(
          String(folder).replace(/\/?$/, '/') + path,
          globalThis.location?.href ?? workingFolder(),
        )
      : FILES[path]();
  return {
    locate(path) {
      const url = urlOf(path);
      return url.protocol === 'file:'
        ? process.getBuiltinModule('node:url').fileURLToPath(url)
        : url.href;
    },
    async read(path, { signal } = {}) {
      const url = urlOf(path);
      if (url.protocol === 'file:') {
        // An import of node:fs would stop a bundler for browsers.
        return new Uint8Array(
          await process.getBuiltinModule('node:fs/promises').readFile(url, { signal }),
        );
      }
      const response = await fetch(url, { signal });
      if (!response.ok) throw new Error(`Could not download ${url.href} (${response.status}).`);
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}

function workingFolder(): URL {
  return process.getBuiltinModule('node:url').pathToFileURL('./');
}
