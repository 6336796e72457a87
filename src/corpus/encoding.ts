import { InputError } from '../errors';
import { joinBytes } from './source';

/** The encoding of a file that starts with these bytes, as a `TextDecoder` label. */
export function detectEncoding(name: string, head: Uint8Array): string {
  const unicode = unicodeEncoding(head);
  if (unicode === 'utf-32') {
    throw new InputError(`${name} is in UTF-32, which cannot be read. Save it as UTF-8.`);
  }
  if (unicode) return unicode;

  const asUtf8 = decodeStart(head, 'utf-8');
  const invalid = count(asUtf8, /\ufffd/g) - count(decodeStart(head, 'latin1'), /ï¿½/g);
  if (invalid <= count(asUtf8, /[^\0-\x7f\ufffd]/g)) return 'utf-8';

  // Western text has an accent here and there. Cyrillic, Greek and Asian text is all high bytes.
  const asWindows = decodeStart(head, 'windows-1252');
  if (count(asWindows, /[^\0-\x7f]{4}/g) * 4 > invalid / 4) {
    throw new InputError(
      `${name} is neither Unicode nor a Western encoding. Save it as UTF-8, or name its ` +
        'encoding, such as shift_jis, gbk, euc-kr or windows-1251.',
    );
  }
  const oddities = (text: string): number => count(text, /\p{Ll}[^\0-\x7f\p{Ll}’”–—…»\u00a0]/gu);
  const isMac = oddities(decodeStart(head, 'macintosh')) < oddities(asWindows) / 2;
  return isMac ? 'macintosh' : 'windows-1252';
}

/** The encoding that a byte-order mark or a pattern of zeros shows, if one does. */
export function unicodeEncoding(head: Uint8Array): string | undefined {
  return markedEncoding(head) ?? unmarkedUtf16(head);
}

/** The standard name of an encoding that the user chose. */
export function checkEncoding(label: string, head: Uint8Array): string {
  if (/^utf-?16$/i.test(label)) {
    return unicodeEncoding(head) === 'utf-16be' ? 'utf-16be' : 'utf-16le';
  }
  try {
    return new TextDecoder(label.replace(/-sig$/i, '').replace(/^latin-/i, 'latin')).encoding;
  } catch {
    throw new InputError(
      `"${label}" is not a known encoding. Try utf-8, utf-16le, windows-1252 or shift_jis.`,
    );
  }
}

/** Decodes bytes that may end in mid-character. */
export function decodeStart(bytes: Uint8Array, encoding: string): string {
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and curly quotes become control codes.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

/** Decodes a stream, without its byte-order mark. `warn` is told once if some bytes do not fit. */
export async function* decode(
  chunks: AsyncIterable<Uint8Array>,
  encoding: string,
  warn: (message: string) => void,
): AsyncGenerator<string, void> {
  let hasWarned = false;
  const warnOnce = (message: string): void => {
    if (!hasWarned) warn(message);
    hasWarned = true;
  };
  if (encoding === 'utf-8') return yield* decodeUtf8(chunks, warnOnce);
  const decoder = new TextDecoder(encoding);
  const checked = (text: string): string => {
    if (text.includes('\ufffd')) {
      warnOnce(`some bytes are not ${encoding}, and were read as "\ufffd".`);
    }
    return text;
  };
  for await (const chunk of chunks) yield checked(decoder.decode(chunk, { stream: true }));
  yield checked(decoder.decode());
}

/** A Windows file may be plain ASCII for megabytes, so stray bytes are read as Windows-1252. */
async function* decodeUtf8(
  chunks: AsyncIterable<Uint8Array>,
  warn: (message: string) => void,
): AsyncGenerator<string, void> {
  const strict = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let isStart = true;
  const decodeWhole = (bytes: Uint8Array): string => {
    let text: string;
    try {
      text = strict.decode(bytes);
    } catch {
      warn('some bytes are not UTF-8, and were read as Windows-1252.');
      text = decodeMixed(bytes);
    }
    const skip = isStart && text.startsWith('\ufeff') ? 1 : 0;
    isStart &&= text === '';
    return text.slice(skip);
  };
  let rest: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes = rest.length ? joinBytes([rest, chunk]) : chunk;
    // Hold back the last character, which may be incomplete.
    const lead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
    const end = lead < 0 ? bytes.length : Math.max(0, bytes.length - 3) + lead;
    rest = bytes.slice(end);
    yield decodeWhole(bytes.subarray(0, end));
  }
  yield decodeWhole(rest);
}

function decodeMixed(bytes: Uint8Array): string {
  const windows = decodeStart(bytes, 'windows-1252');
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  // One character for each byte, so an offset in `windows` is an offset in `bytes`.
  return windows.replace(/[^\0-\x7f]+/g, (run, offset: number) => {
    const text = utf8.decode(bytes.subarray(offset, offset + run.length));
    return text.includes('\ufffd') ? run : text;
  });
}

function markedEncoding([first, second, third, fourth]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return third === 0 && fourth === 0 ? 'utf-32' : 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0 && second === 0 && third === 0xfe && fourth === 0xff ? 'utf-32' : undefined;
}

/** In UTF-16, every other byte of Latin text is zero. */
function unmarkedUtf16(head: Uint8Array): string | undefined {
  const start = head.subarray(0, 2000);
  const zeros = [0, 0];
  start.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) < start.length / 5 || Math.min(...zeros) > start.length / 50) {
    return undefined;
  }
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
