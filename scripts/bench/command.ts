import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

const REPORT_USAGE = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** Runs the built command, with its start-up, and throws its output away. */
export async function costOf(...args: string[]): Promise<Cost> {
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, 'dist/node/cli.js', ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [report] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (child.exitCode !== 0) throw new Error(`particulars ${args.join(' ')} failed: ${report}`);
  const usage = JSON.parse(report.slice(report.lastIndexOf('{'))) as NodeJS.ResourceUsage;
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: usage.maxRSS / 1024,
  };
}

/** "2.0 → 3.0 s (1.50×)" */
export function compared(first: number, second: number, unit: string): string {
  return `${first.toFixed(1)} → ${second.toFixed(1)} ${unit} (${(second / first).toFixed(2)}×)`;
}
