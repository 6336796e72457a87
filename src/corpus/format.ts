import { InputError } from '../errors';
import { isSameName } from './columns';
import { decodeStart } from './encoding';
import { looksLikeTable, startsWithTextHeader } from './readers/dialect';
import type { InputFormat, ReadOptions } from './table';

const EXTENSIONS = new Map<string, InputFormat>([
  ['txt', 'text'],
  ['text', 'text'],
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['csv', 'csv'],
  ['tsv', 'tsv'],
  ['tab', 'tsv'],
  ['json', 'json'],
  ['jsonl', 'jsonl'],
  ['ndjson', 'jsonl'],
  ['xlsx', 'xlsx'],
  ['xlsm', 'xlsx'],
  ['docx', 'docx'],
  ['pdf', 'pdf'],
  ['srt', 'srt'],
  ['vtt', 'vtt'],
]);

/** For a file picker's `accept`. */
export const INPUT_EXTENSIONS = [...EXTENSIONS.keys()].map((extension) => `.${extension}`);

/** How files that cannot be read begin (as Windows-1252), and what to say of each. */
const UNREADABLE: [signature: RegExp, problem: string][] = [
  [/^(?:‰PNG|ÿØÿ|GIF8[79]a|II\*\0|MM\0\*|RIFF[^]{4}WEBP)/, 'is an image, not text.'],
  // eslint-disable-next-line no-control-regex
  [/^(?:\x1f‹|BZh\d1AY|ý7zXZ|\(µ\/ý|7z¼¯|Rar!\x1a)/, 'is compressed. Unpack it first.'],
  [/^ÐÏ.à/, 'is an old Office file, or has a password. Save it as XLSX or DOCX, with no password.'],
  [/^\{\\rtf/, 'is in Rich Text Format. Save it as DOCX or plain text.'],
  [/^PAR1[^ -~]/, 'is a Parquet file. Save it as CSV or JSON Lines.'],
  [/^particulars [a-z-]+ \d+\n\{/, 'is a saved Particulars model or project, not text to read.'],
];

export function formatOfName(name: string): InputFormat | undefined {
  return EXTENSIONS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');
}

/** Prose and subtitles, as opposed to tables whose columns the user made. */
export function isDocumentFormat(format: InputFormat | undefined): boolean {
  return ['text', 'markdown', 'docx', 'pdf', 'srt', 'vtt'].includes(format ?? '');
}

/** What a folder's reader takes: not hidden files, Office lock files or unknown formats. */
export function isCorpusFile(path: string): boolean {
  return formatOfName(path) !== undefined && !/(?:^|[/\\])(?:\.|~\$|__MACOSX)/.test(path);
}

/** Goes by the first bytes, whatever the name says. Undefined for anything that may be text. */
export function binaryFormat(name: string, head: Uint8Array): 'pdf' | 'zip' | undefined {
  const start = decodeStart(head.subarray(0, 1024), 'windows-1252');
  if (start.startsWith('PK\x03\x04')) return 'zip';
  if (formatOfName(name) === 'pdf' ? start.includes('%PDF-') : start.startsWith('%PDF-')) {
    return 'pdf';
  }
  const problem = UNREADABLE.find(([signature]) => signature.test(start))?.[1];
  if (problem) throw new InputError(`${name} ${problem}`);
  return undefined;
}

/** Text has next to no control codes, and random bytes have one in ten. */
export function refuseBinary(name: string, sample: string): void {
  // eslint-disable-next-line no-control-regex
  const controls = sample.match(/[\0-\x08\x0e-\x19\x1c-\x1e]/g)?.length ?? 0;
  if (controls > 2 && controls > sample.length / 50) {
    throw new InputError(`${name} is not text: it holds binary data.`);
  }
}

/** The format of a text file, from its name where that is telling, and else from how it starts. */
export function textFormat(name: string, sample: string, options: ReadOptions): InputFormat {
  const named = formatOfName(name);
  const start = sample.trimStart().slice(0, 2000);
  if (named === 'markdown') return named;
  if (/^<(?:!doctype html|html[\s>]|\?xml )/i.test(start)) {
    throw new InputError(`${name} is HTML or XML. Save it as plain text, DOCX, CSV or XLSX.`);
  }
  if (named === 'pdf' || named === 'docx' || named === 'xlsx') {
    throw new InputError(
      `${name} is damaged, or is not the ${named.toUpperCase()} file that its name says. ` +
        'If it is plain text or CSV, rename it.',
    );
  }
  if (start.startsWith('WEBVTT')) return 'vtt';
  if (/^\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->/.test(start)) return 'srt';
  if (/^\[\s*\{\s*"/.test(start)) return 'json';
  if (/^\{\s*"[^\n]*"\s*:/.test(start) || named === 'json' || named === 'jsonl') {
    return isJsonLines(sample, named) ? 'jsonl' : 'json';
  }
  if (named && named !== 'text') return named;
  if (/^\[[\s[]*"[^\n]*"\s*[,\]]/.test(start) && named === undefined) return 'json';

  const isTable =
    options.separator !== undefined ||
    Boolean(options.headerRow) ||
    (options.column !== undefined && !isSameName(options.column, 'text')) ||
    (named === undefined && startsWithTextHeader(sample)) ||
    looksLikeTable(sample);
  return isTable ? 'csv' : 'text';
}

/** Other JSON opens a value on its first line, and closes it on a later one. */
function isJsonLines(sample: string, named: InputFormat | undefined): boolean {
  const lines = sample
    .trim()
    .split(/[\r\n]+/, 20)
    .map((line) => line.trim());
  const [first] = lines;
  if (first[0] === '[' || /[[{]$/.test(first)) return false;
  if (named === 'jsonl') return true;
  // One line in a pipe is a record, unless it starts by wrapping a list of them.
  if (lines.length === 1) return !named && !/^\{\s*"\w+"\s*:\s*[[{]/.test(first);
  const marks = first.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, '');
  return marks.split(/[[{]/).length === marks.split(/[\]}]/).length;
}
