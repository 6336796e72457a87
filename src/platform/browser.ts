import type { Assets } from '../jobs/assets';
import { isCancellation, type Job } from '../jobs/job';

// Built code lies in assets/, one level below the copy of public/.
const ASSET_FOLDER = import.meta.env.DEV ? '/' : '../';

/** A bundled file did not arrive. Trying again may work. */
export class DownloadError extends Error {
  override name = 'DownloadError';

  constructor(path: string, cause: string) {
    super(`Could not download ${path} (${cause}). Check your connection and try again.`);
  }
}

function locate(path: string): string {
  return new URL(ASSET_FOLDER + path, import.meta.url).href;
}

async function read(path: string, job: Job = {}): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(locate(path), { signal: job.signal });
    if (!response.ok) throw new DownloadError(path, `the server answered ${response.status}`);
    return await readBody(response, job);
  } catch (error) {
    if (error instanceof DownloadError || isCancellation(error)) throw error;
    throw new DownloadError(path, 'the connection failed');
  }
}

async function readBody(response: Response, job: Job): Promise<Uint8Array<ArrayBuffer>> {
  // A compressing host announces fewer bytes than arrive, or none.
  const announced = Number(response.headers.get('Content-Length'));
  let done = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      done += chunk.length;
      job.onProgress?.({ done, total: Math.max(announced, done) });
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** The bundled files, for the page and its workers alike. */
export const browserAssets: Assets = { locate, read };
