/** `npm run bench -- [JOB…] [--json] [--runtime node|chromium] [--data FOLDER]` */
import { cpus } from 'node:os';
import { Argument, Command, Option } from 'commander';
import type { Result } from '../../src/benchmark/contest';
import { formatRate, JOB_NAMES, type JobName } from '../../src/benchmark/jobs';
import * as benchmark from '../../src/benchmark/run';
import { nodeAssets } from '../../src/platform/node';
import { startInChromium } from '../chromium/worker-host';
import { DataFolder } from '../data/folder';
import { findBrowser, NO_BROWSER } from '../find-browser';
import { realData } from './data';

const command = new Command('npm run bench --')
  .description('Times each job in turn with its baseline, and prints medians and ratios.')
  .addArgument(new Argument('[job...]').choices(JOB_NAMES).default(JOB_NAMES))
  .addOption(new Option('--runtime <name>', 'only this one').choices(['node', 'chromium']))
  .option('--json', 'print the results as JSON, and the table to standard error')
  .option('--data <folder>', 'the public data sets; without any, the text is made up')
  .parse();
const [jobs] = command.processedArgs as [JobName[]];
const flags = command.opts<{ runtime?: string; json?: boolean; data?: string }>();

const print = flags.json ? console.error : console.log;
const data = await realData(DataFolder.find(flags.data));
const results: (Result & { runtime: string })[] = [];

function printRow(job: string, runtime: string, ...figures: string[]): void {
  print(job.padEnd(8) + runtime.padEnd(9) + figures.map((cell) => cell.padStart(13)).join(''));
}

async function measure(
  runtime: string,
  run: (request: benchmark.BenchmarkRequest) => Promise<Result>,
): Promise<void> {
  for (const job of jobs) {
    const result = await run({ job, backend: 'wasm', data });
    const { ours, baseline, unit, ratio } = result;
    results.push({ ...result, runtime });
    printRow(job, runtime, formatRate(ours), formatRate(baseline), `${unit}/s`, ratio.toFixed(1));
  }
}

print(`${cpus()[0].model}, Node ${process.version}, ${data.sentences ? 'real' : 'made-up'} text`);
printRow('Job', 'Runtime', 'Particulars', 'Baseline', 'Unit', 'Ratio');
if (flags.runtime !== 'chromium') {
  await measure('node', (request) => benchmark.runBenchmark(nodeAssets, request));
}
if (flags.runtime !== 'node' && !findBrowser()) {
  console.error(`Chromium was not measured. ${NO_BROWSER}`);
  process.exitCode = 1;
} else if (flags.runtime !== 'node') {
  const worker = await startInChromium<typeof benchmark>(
    new URL('../../src/benchmark/run.ts', import.meta.url),
  );
  await measure('chromium', (request) => worker.call('runBenchmark', request)).finally(() =>
    worker.close(),
  );
}
if (flags.json) console.log(JSON.stringify(results));
