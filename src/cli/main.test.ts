import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand, scratchFolder, startCommand } from '../../test/command';
import { serveFolder } from './server';

const commands = readdirSync(new URL('commands', import.meta.url))
  .filter((file) => !file.includes('.test.'))
  .map((file) => file.replace('.ts', ''));

test.each(commands)('%s --help has an example', async (command) => {
  const { status, stdout } = await runCommand([command, '--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\\n.*particulars ${command} `));
});

test.each([['scroe'], ['--port', 'x'], ['--wrong']])('%s is a bad call', async (...args) => {
  expect(await runCommand(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: /),
  });
});

test('with no command it serves the app, on a port that is free', async () => {
  const [line] = await once(startCommand(['--port', '0', '--no-open']).stdout, 'data');
  const [address, port] = /http:\/\/localhost:(\d+)\//.exec(String(line))!;
  const page = await fetch(address);
  expect(await page.text()).toContain('<title>');
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  const kernel = await fetch(`${address}kernels/bilstm.wasm`, { method: 'HEAD' });
  expect(kernel.headers.get('Content-Type')).toBe('application/wasm');

  const second = await runCommand(['--port', port, '--no-open']);
  expect(second).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test('nothing outside the folder is served', async () => {
  const parent = scratchFolder({ 'app-notes.txt': 'private' });
  mkdirSync(join(parent, 'app'));
  writeFileSync(join(parent, 'app/a b.txt'), 'public');
  const server = await serveFolder(join(parent, 'app'), 0);
  onTestFinished(() => void server.close());
  const { address: host, port } = server.address() as AddressInfo;
  const statusOf = async (path: string, method = 'GET') => {
    const [response] = await once(request({ host, port, path, method }).end(), 'response');
    return response.resume().statusCode;
  };
  expect(await statusOf('/a%20b.txt?v=1')).toBe(200);
  expect(await statusOf('/a%20b.txt', 'POST')).toBe(405);
  for (const path of ['/../app-notes.txt', '/..%2fapp-notes.txt', '/%', '/%00', '/']) {
    expect(await statusOf(path)).toBe(404);
  }
});
