/**
 * Runs the built `score` on 100,000 and on 1,000,000 rows of each streaming format, and with one
 * job and two. Fails if the larger file takes over 1.5 times the memory or 11 times as long.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Random } from '../../src/stats/random';

const FEW_ROWS = 100_000;
const MANY_ROWS = 1_000_000;
const BATCH_ROWS = 10_000;
const MOST_MEMORY_RATIO = 1.5;
const MOST_TIME_RATIO = 11;

const FORMATS: Record<string, { header: string; line(id: number, text: string): string }> = {
  txt: { header: '', line: (_, text) => text },
  csv: { header: 'id,text\n', line: (id, text) => `${id},"${text}"` },
  jsonl: { header: '', line: (id, text) => JSON.stringify({ id, text }) },
};
const WORDS = `the a of and to in was we it for with staff room train market river coffee morning
  late good quiet paid opened left found near after before seven old small`.split(/\s+/);

const REPORT_USAGE = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Each has a number of its own, so that a cache of words or sentences would show as growth. */
function sentence(id: number, random: Random): string {
  const words = Array.from(
    { length: 4 + random.below(12) },
    () => WORDS[random.below(WORDS.length)],
  );
  return `The ${words.join(' ')}, on day ${id}.`;
}

async function writeRows(path: string, format: string, count: number): Promise<void> {
  const random = new Random(1);
  const file = await open(path, 'w');
  await file.write(FORMATS[format].header);
  for (let start = 0; start < count; start += BATCH_ROWS) {
    const ids = Array.from({ length: BATCH_ROWS }, (_, index) => start + index);
    await file.write(
      ids.map((id) => `${FORMATS[format].line(id, sentence(id, random))}\n`).join(''),
    );
  }
  await file.close();
}

async function costOfScoring(path: string, jobs = 1): Promise<Cost> {
  const start = performance.now();
  const command = [
    '--import',
    REPORT_USAGE,
    'dist/node/cli.js',
    'score',
    path,
    '--jobs',
    `${jobs}`,
  ];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'ignore', 'pipe'] });
  const [report] = await Promise.all([json(child.stderr), once(child, 'close')]);
  if (child.exitCode !== 0) throw new Error(`score failed on ${path}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = report as NodeJS.ResourceUsage;
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
}

function compared(few: number, many: number, unit: string): string {
  return `${few.toFixed(1)} → ${many.toFixed(1)} ${unit} (${(many / few).toFixed(2)}×)`;
}

const folder = await mkdtemp(join(tmpdir(), 'particulars-'));
try {
  for (const format of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FORMATS)) {
    const path = join(folder, `rows.${format}`);
    await writeRows(path, format, FEW_ROWS);
    const few = await costOfScoring(path);
    await writeRows(path, format, MANY_ROWS);
    const many = await costOfScoring(path);
    console.log(
      `${format}: ${compared(few.megabytes, many.megabytes, 'MB')}, ` +
        `${compared(few.seconds, many.seconds, 's')}, ` +
        `${compared(few.cpuSeconds, many.cpuSeconds, 's of CPU')}`,
    );
    const isFlat = many.megabytes <= MOST_MEMORY_RATIO * few.megabytes;
    if (!isFlat || many.seconds > MOST_TIME_RATIO * few.seconds) process.exitCode = 1;
    if (format !== 'csv') continue;
    const shared = await costOfScoring(path, 2);
    console.log(
      `csv, --jobs 2: ${(many.seconds / shared.seconds).toFixed(2)} times as fast, ` +
        `in ${shared.cpuSeconds.toFixed(1)} s of CPU and ${shared.megabytes.toFixed(1)} MB`,
    );
  }
} finally {
  await rm(folder, { recursive: true });
}
