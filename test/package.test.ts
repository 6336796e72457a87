import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CHECKOUT, installPackage } from './package';

const folder = mkdtempSync(join(tmpdir(), 'particulars-'));
let cwd: string;
beforeAll(() => void (cwd = installPackage(folder)));
afterAll(() => rmSync(folder, { recursive: true }));

test('it brings no other package, and the lock file records no download address', () => {
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'particulars',
  ]);
  expect(readFileSync(join(CHECKOUT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

test('the installed command reads every format', () => {
  const fixtures = join(CHECKOUT, 'src/corpus/fixtures');
  const scores = execSync(`npm exec --offline -- particulars score "${fixtures}" --jobs 2`, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  for (const extension of 'txt md csv tsv json jsonl xlsx docx pdf srt vtt'.split(' ')) {
    expect(scores).toMatch(new RegExp(`\\.${extension},.*,0\\.\\d+,,\\w+\\n`));
  }
});

test('the installed command serves the app', async () => {
  const server = spawn(
    process.execPath,
    ['node_modules/particulars/dist/node/cli.js', '--port', '0', '--no-open'],
    { cwd },
  );
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
  expect((await fetch(`${address}models/general.model`, { method: 'HEAD' })).status).toBe(200);
});

test("the manual's example of the API type-checks and runs", () => {
  const manual = readFileSync(join(CHECKOUT, 'docs/api.md'), 'utf8');
  const example = /```js\n([^]*?)```/.exec(manual)![1];
  writeFileSync(join(cwd, 'example.js'), example);
  const run = (...args: string[]) =>
    execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const typeCheck = '--noEmit --strict --checkJs --module nodenext --target es2023 example.js';
  run(join(CHECKOUT, 'node_modules/typescript/bin/tsc'), ...typeCheck.split(' '));
  const printed = [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  expect(run('example.js').trim().split('\n')).toEqual(printed);
});
