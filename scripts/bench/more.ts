/** `npm run bench:more -- [PART…]`: memory, threads, dispatches and the kernel's headroom. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { startInChromium } from '../chromium/worker-host';
import { DataFolder } from '../data/folder';
import { measureCorpusView } from './corpus-view';
import { realData } from './data';
import type * as dispatches from './dispatches';
import { measureJobs } from './jobs';
import { measurePeak } from './peak';
import type * as pool from './pool';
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

async function measurePool(): Promise<void> {
  const data = await realData(DataFolder.find());
  const worker = await startInChromium<typeof pool>(new URL('pool.ts', import.meta.url));
  for (const { job, ratio } of await worker
    .call('measurePool', data)
    .finally(() => worker.close())) {
    console.log(`${job}: two workers are ${ratio.toFixed(2)} times as fast as one`);
  }
}

/** Each gets an empty folder for its files. */
const PARTS: Record<string, (folder: string) => Promise<void>> = {
  corpus: measureCorpusView,
  streaming: measureStreaming,
  pool: measurePool,
  jobs: measureJobs,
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
