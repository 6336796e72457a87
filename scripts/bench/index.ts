/** `npm run bench -- [JOB…] [--json] [--runtime node|chromium] [--data FOLDER]` */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Result } from '../../src/benchmark/contest';
import { JOB_NAMES, type JobName } from '../../src/benchmark/jobs';
import * as benchmark from '../../src/benchmark/run';
import { nodeAssets } from '../../src/platform/node';
import { startInChromium } from '../chromium/worker-host';
import { DataFolder } from '../data/folder';
import { findBrowser, NO_BROWSER } from '../find-browser';
import { realData } from './data';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' }, runtime: { type: 'string' }, data: { type: 'string' } },
});
const jobs = positionals.length > 0 ? (positionals as JobName[]) : JOB_NAMES;
const data = await realData(DataFolder.find(values.data));
const results: (Result & { runtime: string })[] = [];

async function measure(
  runtime: string,
  run: (request: benchmark.BenchmarkRequest) => Promise<Result>,
): Promise<void> {
  for (const job of jobs) {
    const result = await run({ job, backend: 'wasm', data });
    results.push({ ...result, runtime });
    const rates = [result.ours, result.baseline].map((rate) =>
      Number(rate.toPrecision(3)).toLocaleString('en'),
    );
    console.error(
      `${job} ${runtime} ${rates.join(' against ')} ${result.unit}/s: ${result.ratio.toFixed(1)} times`,
    );
  }
}

console.error(cpus()[0].model);
if (values.runtime !== 'chromium')
  await measure('node', (request) => benchmark.runBenchmark(nodeAssets, request));
if (values.runtime !== 'node') {
  if (!findBrowser()) throw new Error(NO_BROWSER);
  const worker = await startInChromium<typeof benchmark>(
    new URL('../../src/benchmark/run.ts', import.meta.url),
  );
  await measure('chromium', (request) => worker.call('runBenchmark', request)).finally(() =>
    worker.close(),
  );
}
if (values.json) console.log(JSON.stringify(results));
