import { InputError } from '../errors';
import { inMegabytes } from './limits';

/** Somewhere to read bytes from. A browser's `File` is one. */
export interface Source {
  name: string;
  /** In bytes. A source that knows its size can be streamed more than once. */
  size?: number;
  stream(): ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;
}

export function memorySource(name: string, contents: string | Uint8Array): Source {
  const blob = new Blob([contents as BlobPart]);
  return { name, size: blob.size, stream: () => blob.stream() };
}

/** Small enough that a batch of rows takes little memory, however the source delivers them. */
const CHUNK_BYTES = 1 << 16;

export async function* chunksOf(source: Source, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const stream = source.stream();
  for await (const chunk of 'getReader' in stream ? iterate(stream) : stream) {
    for (let start = 0; start < chunk.length; start += CHUNK_BYTES) {
      signal?.throwIfAborted();
      yield chunk.subarray(start, start + CHUNK_BYTES);
    }
  }
}

/** Safari's streams are not iterable. */
async function* iterate(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    await reader.cancel();
  }
}

/** Passes the chunks on, but refuses a source of more than `limit` bytes as early as it can. */
export async function* withinLimit(
  source: Source,
  chunks: AsyncIterable<Uint8Array>,
  limit: number,
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (Math.max(size, source.size ?? 0) > limit) {
      throw new InputError(
        `${source.name} is larger than ${inMegabytes(limit)}, the limit for its format. ` +
          'Split it, or save it as CSV, JSON Lines or plain text, which have no limit.',
      );
    }
    yield chunk;
  }
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
