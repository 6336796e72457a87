import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { InputError } from '../errors';

/*
 * The envelope of every binary file that Particulars writes:
 *
 *   "particulars KIND VERSION\n"
 *   one line of JSON: { header, arrays: [[name, type, length], …] }
 *   the arrays, little-endian, one after another
 *   the SHA-256 of all of the above (32 bytes)
 */

const ARRAY_TYPES = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;
type ArrayEntry = [name: string, type: ArrayType, length: number];
export type NumberArray = Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array;

export interface Format {
  /** Lower-case words joined by hyphens, such as `topic-model`. */
  kind: string;
  /** The version that is written, and the newest that is read. */
  version: number;
}

export interface Contents {
  header: unknown;
  arrays: Record<string, NumberArray>;
}

/** A stored file is of another kind, from a newer release, or damaged. */
export class FormatError extends InputError {
  override name = 'FormatError';
}

export function damaged(fileName: string, cause: string): FormatError {
  return new FormatError(`${fileName} is damaged: ${cause}. Use another copy, or export it again.`);
}

const HASH_BYTES = 32;
const NEWLINE = 0x0a;

export function pack(format: Format, { header, arrays }: Contents): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(arrays).map(([name, array]) => [
    name,
    Object.entries(ARRAY_TYPES).find(([, type]) => array instanceof type)?.[0],
    array.length,
  ]);
  const signature = `particulars ${format.kind} ${format.version}`;
  const parts = [
    new TextEncoder().encode(`${signature}\n${JSON.stringify({ header, arrays: entries })}\n`),
    ...Object.values(arrays).map(
      (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
    ),
  ];
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, HASH_BYTES));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  bytes.set(sha256(bytes.subarray(0, offset)), offset);
  return bytes;
}

/** Checks the kind, the version and the hash. The caller checks what the header says. */
export function unpack(
  format: Format,
  bytes: Uint8Array,
  fileName: string,
): Contents & { version: number } {
  const version = readSignature(format, bytes, fileName);
  const body = bytes.subarray(0, -HASH_BYTES);
  if (bytesToHex(sha256(body)) !== bytesToHex(bytes.subarray(-HASH_BYTES))) {
    throw damaged(fileName, 'it was cut short or altered, and its checksum does not match');
  }
  try {
    return { version, ...readContents(body) };
  } catch {
    throw damaged(fileName, 'its table of contents does not match what it holds');
  }
}

/** Twelve hexadecimal digits that name the contents: equal contents, equal id. */
export function contentId(format: Format, contents: Contents): string {
  return bytesToHex(pack(format, contents).subarray(-HASH_BYTES)).slice(0, 12);
}

function readSignature(format: Format, bytes: Uint8Array, fileName: string): number {
  const inWords = (kind: string): string => kind.replaceAll('-', ' ');
  const wanted = inWords(format.kind);
  if (bytes.length === 0) throw new FormatError(`${fileName} is empty, not a ${wanted} file.`);
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  const [, kind, digits] = /^particulars ([a-z-]+) ([1-9]\d*)\n/.exec(start) ?? [];
  if (!kind) {
    throw new FormatError(`${fileName} is not a Particulars ${wanted} file, or it is damaged.`);
  }
  if (kind !== format.kind) {
    throw new FormatError(`${fileName} is a ${inWords(kind)} file, not a ${wanted} file.`);
  }
  const version = Number(digits);
  if (version > format.version) {
    throw new FormatError(
      `${fileName} comes from a newer Particulars (${wanted} format ${version}; this release ` +
        `reads up to ${format.version}). Update Particulars to open it.`,
    );
  }
  return version;
}

function readContents(body: Uint8Array): Contents {
  const start = body.indexOf(NEWLINE) + 1;
  let offset = body.indexOf(NEWLINE, start) + 1;
  const index = JSON.parse(new TextDecoder().decode(body.subarray(start, offset))) as {
    header: unknown;
    arrays: ArrayEntry[];
  };
  const arrays = index.arrays.map(([name, type, length]) => {
    const end = offset + length * ARRAY_TYPES[type].BYTES_PER_ELEMENT;
    if (!(end >= offset && end <= body.length)) throw new RangeError(name);
    // A copy, because a typed array must start at a multiple of its element's size.
    const { buffer } = new Uint8Array(body.subarray(offset, end));
    offset = end;
    return [name, new ARRAY_TYPES[type](buffer)] as const;
  });
  return { header: index.header, arrays: Object.fromEntries(arrays) };
}
