/** The inside of `startInChromium`, which points `hosted-module` at the module to run. */
// @ts-expect-error The module is chosen when this file is built.
import * as hosted from 'hosted-module';
import { browserAssets } from '../../src/platform/browser';

const functions = hosted as Record<string, (...args: unknown[]) => unknown>;

self.onmessage = async ({ data }: MessageEvent<string>) => {
  const { name, args } = JSON.parse(data) as { name: string; args: unknown[] };
  try {
    self.postMessage(JSON.stringify({ result: await functions[name](browserAssets, ...args) }));
  } catch (error) {
    self.postMessage(JSON.stringify({ error: (error as Error).stack ?? String(error) }));
  }
};
