import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CONTENT_SECURITY_POLICY } from '../platform/content-security-policy';
import { statIfThere } from './files';

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.mjs', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.md', 'text/plain; charset=utf-8'],
  ['.csv', 'text/csv; charset=utf-8'],
  ['.tsv', 'text/tab-separated-values; charset=utf-8'],
  ['.json', 'application/json'],
  ['.webmanifest', 'application/manifest+json'],
  ['.wasm', 'application/wasm'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ico', 'image/x-icon'],
  ['.woff2', 'font/woff2'],
]);

/** Serves the files of a folder to this machine alone. Rejects if the port is taken. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const root = join(folder, sep);
  const server = createServer((request, response) => {
    // A browser that hangs up in mid-file is no fault of the server's.
    respond(root, request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

async function respond(
  root: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // As a header, the policy covers the workers too.
  response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  }
  const path = pathOf(root, request.url ?? '/');
  const stats = path && (await statIfThere(path));
  if (!stats || !stats.isFile()) {
    return void response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
  }
  const tag = `"${stats.size}-${stats.mtimeMs}"`;
  response.setHeader('ETag', tag).setHeader('Cache-Control', 'no-cache');
  if (request.headers['if-none-match'] === tag) return void response.writeHead(304).end();
  response.writeHead(200, {
    'Content-Type': MEDIA_TYPES.get(extname(path)) ?? 'application/octet-stream',
    'Content-Length': stats.size,
  });
  if (request.method === 'HEAD') response.end();
  else await pipeline(createReadStream(path), response);
}

/** Undefined for an address that is malformed or leads out of the folder. */
function pathOf(root: string, url: string): string | undefined {
  try {
    const address = decodeURIComponent(url.split('?')[0]);
    const path = join(root, address.endsWith('/') ? `${address}index.html` : address);
    return path.startsWith(root) ? path : undefined;
  } catch {
    return undefined;
  }
}
