import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built command. `npm test` builds it first; otherwise run `npm run build`. */
export const COMMAND = fileURLToPath(new URL('../dist/node/cli.js', import.meta.url));

/** Starts the command, and ends it with the test at the latest. */
export function startCommand(args: string[], cwd?: string) {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd });
  // A command that fails early does not read its input.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  return child;
}

export async function runCommand(
  args: string[],
  options: { input?: string | Uint8Array; cwd?: string } = {},
) {
  const child = startCommand(args, options.cwd);
  child.stdin.end(options.input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: status as number | null, stdout, stderr };
}

/** A folder with these files in it, removed when the test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'particulars-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

export const parseJsonLines = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
