/** `npm run bench:more -- [PART…]`: the measurements that have no baseline to take turns with. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { startInChromium } from '../chromium/worker-host';
import { measureCores } from './cores';
import { measureCorpusView } from './corpus-view';
import type * as dispatches from './dispatches';
import { measurePeak } from './peak';
import { measureStreaming } from './streaming';

async function measureDispatches(): Promise<void> {
  const module = new URL('dispatches.ts', import.meta.url);
  const worker = await startInChromium<typeof dispatches>(module, { webGpu: true });
  try {
    console.table({
      '10 tokens': await worker.call('countDispatches', 10),
      '40 tokens': await worker.call('countDispatches', 40),
    });
  } finally {
    await worker.close();
  }
}

/** Each gets an empty folder for its files. */
const PARTS: Record<string, (folder: string) => Promise<void>> = {
  corpus: measureCorpusView,
  streaming: measureStreaming,
  cores: measureCores,
  dispatches: measureDispatches,
  peak: measurePeak,
};
const names = Object.keys(PARTS);
const [chosen] = new Command('npm run bench:more --')
  .addArgument(new Argument('[part...]').choices(names).default(names))
  .parse().processedArgs as [string[]];

for (const name of chosen) {
  console.log(`\n${name}`);
  const folder = await mkdtemp(join(tmpdir(), 'particulars-'));
  await PARTS[name](folder).finally(() => rm(folder, { recursive: true }));
}
