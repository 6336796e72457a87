import { chromium } from '@playwright/test';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { findBrowser, NO_BROWSER, WEBGPU_FLAG } from '../find-browser';

type Functions = Record<string, (...args: never[]) => unknown>;

/** Calls a module's functions inside a Chromium worker. Arguments and results must suit JSON. */
export interface ChromiumWorker<Module> {
  call<Name extends keyof Module & string>(
    name: Name,
    ...args: Module[Name] extends (assets: never, ...rest: infer Rest) => unknown ? Rest : never
  ): Promise<Module[Name] extends Functions[string] ? Awaited<ReturnType<Module[Name]>> : never>;
  close(): Promise<void>;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/**
 * Builds a module as the app is built and loads it in a worker of headless Chromium. Each function
 * gets the browser's `Assets` first, so that the same module can be called in Node with Node's.
 */
export async function startInChromium<Module>(
  module: URL,
  { webGpu = false } = {},
): Promise<ChromiumWorker<Module>> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  const outDir = await mkdtemp(join(tmpdir(), 'particulars-worker-'));
  const config = { configFile: false, logLevel: 'error', appType: 'mpa' } as const;
  await build({
    ...config,
    base: './',
    worker: { format: 'es' },
    publicDir: pathOf('../../public'),
    define: { 'import.meta.env.DEV': 'false' },
    resolve: { alias: { 'hosted-module': fileURLToPath(module) } },
    build: {
      outDir,
      modulePreload: false,
      reportCompressedSize: false,
      rollupOptions: { input: pathOf('worker.ts'), output: { entryFileNames: 'assets/worker.js' } },
    },
  });
  await writeFile(join(outDir, 'index.html'), '<!doctype html><title>Worker</title>');
  const server = await preview({ ...config, build: { outDir }, preview: { port: 0 } });
  const browser = await chromium.launch({ executablePath, args: webGpu ? [WEBGPU_FLAG] : [] });
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls!.local[0]);
  const worker = await page.evaluateHandle(
    () => new Worker('assets/worker.js', { type: 'module' }),
  );

  return {
    async call(name, ...args) {
      const answer = await worker.evaluate(
        (running, request) =>
          new Promise<string>((resolve, reject) => {
            running.addEventListener('error', (event) => reject(new Error(event.message)));
            running.addEventListener('message', (event) => resolve(event.data as string));
            running.postMessage(request);
          }),
        JSON.stringify({ name, args }),
      );
      const { result, error } = JSON.parse(answer) as { result: never; error?: string };
      if (error) throw new Error(error);
      return result;
    },
    async close() {
      await browser.close();
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
