import { LIMITS, lineTooLong } from '../limits';

/** Regroups text into pieces that end with a line's end, as the last does if the text does. */
export async function* wholeLines(
  name: string,
  chunks: AsyncIterable<string> | string[],
  linesRead: () => number,
): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of chunks) {
    // A carriage return at the very end may be half of a CRLF.
    const end = Math.max(chunk.lastIndexOf('\n'), chunk.slice(0, -1).lastIndexOf('\r')) + 1;
    if (rest.length + end > LIMITS.lineCharacters) throw lineTooLong(name, linesRead() + 1);
    if (end > 0) yield rest + chunk.slice(0, end);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
  }
  // DOS ends a file with Ctrl-Z.
  if (rest.endsWith('\x1a')) rest = rest.slice(0, -1);
  if (rest) yield rest;
}

/** Batches of lines, without their ends. */
export async function* linesOf(
  name: string,
  chunks: AsyncIterable<string> | string[],
): AsyncGenerator<string[]> {
  let count = 0;
  for await (const piece of wholeLines(name, chunks, () => count)) {
    // Files that were joined with `cat` have a byte-order mark each.
    const lines = piece.replace(/^\ufeff/gm, '').split(/\r\n|[\r\n]/);
    if (lines.at(-1) === '') lines.pop();
    count += lines.length;
    yield lines;
  }
}
