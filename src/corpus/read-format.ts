import { InputError, messageOf } from '../errors';
import { checkEncoding, decode, decodeStart, detectEncoding, unicodeEncoding } from './encoding';
import { binaryFormat, refuseBinary, textFormat } from './format';
import { LIMITS, SAMPLE_BYTES } from './limits';
import type { Peeked } from './peek';
import { readDelimited } from './readers/delimited';
import type { Input, Reading, TextInput } from './readers/reader';
import { readText } from './readers/text';
import { chunksOf, collect, joinBytes, type Source, withinLimit } from './source';
import type { Detected, InputFormat } from './table';

const WHOLE_FILE_LIMITS: Partial<Record<InputFormat, number>> = {
  json: LIMITS.fileBytes,
  markdown: LIMITS.documentBytes,
  srt: LIMITS.documentBytes,
  vtt: LIMITS.documentBytes,
};

/** Detects the encoding and the format, then loads that format's reader and runs it. */
export async function readFormat(
  source: Source,
  { head, all }: Peeked<Uint8Array>,
  input: Input,
): Promise<Reading & { detected: Detected }> {
  const { name, options, warn } = input;
  const start = joinBytes(head).subarray(0, SAMPLE_BYTES);
  if (start.length === 0) throw new InputError(`${name} is empty.`);

  const binary = binaryFormat(name, start);
  if (binary) {
    const bytes = joinBytes(await collect(withinLimit(source, all, LIMITS.fileBytes)));
    const { format, reading } = await readBinary(binary, bytes, input);
    return { ...reading, detected: { format, ...reading.detected } };
  }

  if (!options.encoding && !unicodeEncoding(start)) {
    refuseBinary(name, decodeStart(start, 'windows-1252'));
  }
  const encoding = options.encoding
    ? checkEncoding(options.encoding, start)
    : detectEncoding(name, start);
  const sample = decodeStart(start, encoding);
  refuseBinary(name, sample);
  if (start.length < SAMPLE_BYTES && !sample.trim()) throw new InputError(`${name} is empty.`);
  const format = options.format ?? textFormat(name, sample, options);
  const limit = WHOLE_FILE_LIMITS[format];
  const reread = (): AsyncIterable<string> =>
    decode(chunksOf(source, options.signal), encoding, () => {});
  const reading = await readTextFormat(format, {
    ...input,
    sample,
    chunks: decode(limit ? withinLimit(source, all, limit) : all, encoding, warn),
    reread: source.size === undefined ? undefined : reread,
  });
  return { ...reading, detected: { format, encoding, ...reading.detected } };
}

async function readBinary(
  kind: 'pdf' | 'zip',
  bytes: Uint8Array,
  input: Input,
): Promise<{ format: InputFormat; reading: Reading }> {
  if (kind === 'pdf') {
    const { readPdf } = await import('./readers/pdf');
    return { format: 'pdf', reading: await blamingFile(input, 'PDF', () => readPdf(input, bytes)) };
  }
  const file = (await import('./readers/office')).unpackOffice(input.name, bytes);
  if (file.format === 'docx') {
    const { readDocx } = await import('./readers/docx');
    return { format: 'docx', reading: await blamingFile(input, 'DOCX', () => readDocx(file)) };
  }
  const { readXlsx } = await import('./readers/xlsx');
  return { format: 'xlsx', reading: await blamingFile(input, 'XLSX', () => readXlsx(input, file)) };
}

async function readTextFormat(format: InputFormat, input: TextInput): Promise<Reading> {
  const wholeText = async (): Promise<string> => (await collect(input.chunks)).join('');
  switch (format) {
    case 'text':
      return readText(input);
    case 'csv':
    case 'tsv':
      return readDelimited(input, format === 'tsv' ? '\t' : ',');
    case 'jsonl':
      return (await import('./readers/json-lines')).readJsonLines(input);
    case 'json':
      return (await import('./readers/json')).readJson(input, await wholeText());
    case 'markdown':
      return (await import('./readers/markdown')).readMarkdown(input, await wholeText());
    case 'srt':
    case 'vtt':
      return (await import('./readers/subtitles')).readSubtitles(input, await wholeText());
    default:
      throw new InputError(
        `${input.name} is not a ${format.toUpperCase()} file, or it is damaged.`,
      );
  }
}

/** Whatever a parser throws, the cause is the file. */
async function blamingFile(
  { name, options }: Input,
  kind: string,
  read: () => Promise<Reading>,
): Promise<Reading> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError || options.signal?.aborted) throw error;
    const cause = /call stack|recursion/.test(messageOf(error))
      ? 'it is nested too deeply'
      : messageOf(error).split('\n')[0].slice(0, 200).replace(/\.$/, '');
    throw new InputError(`${name} cannot be read as ${kind}, and may be damaged: ${cause}.`);
  }
}
