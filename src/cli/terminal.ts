import type { Progress } from '../jobs/job';

/* Everything that is not a result goes to standard error, by way of this file. */

const MOST_WARNINGS = 100;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

let warnings = 0;
let isBarShown = false;

export function inform(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

export function warn(message: string): void {
  if (++warnings <= MOST_WARNINGS) inform(`warning: ${message}`);
  else if (warnings === MOST_WARNINGS + 1) {
    process.once('exit', () => inform(`warning: ${warnings - MOST_WARNINGS} more were not shown.`));
  }
}

export function clearProgress(): void {
  if (isBarShown) process.stderr.write('\r\x1b[K');
  isBarShown = false;
}

/**
 * An `onProgress` that draws a bar, on a terminal only. Where `done / total` is not a number, only
 * the label and the detail show.
 */
export function progressBar(label: string): (progress: Progress, detail?: string) => void {
  const start = performance.now();
  let drawn = -Infinity;
  return ({ done, total }, detail = '') => {
    const now = performance.now();
    if (!process.stderr.isTTY || now - drawn < REDRAW_MS) return;
    drawn = now;
    const share = Math.min(1, done / total);
    const parts = [
      label,
      ...(share >= 0 ? [bar(share), timeLeft(share, now - start)] : []),
      detail,
    ];
    const line = parts.filter(Boolean).join('  ');
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    isBarShown = true;
  };
}

function bar(share: number): string {
  const filled = '█'.repeat(Math.round(share * BAR_WIDTH));
  return `${filled.padEnd(BAR_WIDTH, '░')} ${String(Math.floor(share * 100)).padStart(3)}%`;
}

function timeLeft(share: number, elapsedMs: number): string {
  if (elapsedMs < 1000 || share === 0) return '';
  const seconds = Math.ceil((elapsedMs / 1000) * (1 / share - 1));
  return seconds < 100 ? `${seconds} s left` : `${Math.round(seconds / 60)} min left`;
}
