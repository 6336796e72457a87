import { endsWithStop, LIST_MARKER, wrappedLines } from './wrapping';

/** A stretch of text, in UTF-16 offsets, with no white space at either end. */
export interface Span {
  from: number;
  to: number;
  kind: 'prose' | 'heading' | 'code';
}

interface Line {
  from: number;
  to: number;
  text: string;
  isIndented: boolean;
  followsBlank: boolean;
}

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;
const FENCE = /^(?:(`{3,})[^`]*|(~{3,4}) ?\w*)$/;
const MARKED_HEADING = /^#{1,6}\s/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const CODE_MARKS = /[{}]|;$|\w\(\S|\w\(\)|\s[-+*/:=!<>]?=\s|=>|^[$<]|\s--?[a-z]|^(?:import|def) /;
const LONGEST_HEADING = 80;

/** Finds the paragraphs, list items, headings and code blocks. No sentence crosses their edges. */
export function findBlocks(text: string): Span[] {
  const lines = nonBlankLines(text);
  const blocks: Span[] = [];
  let first = 0;
  while (first < lines.length) {
    const fenceEnd = endOfFence(lines, first);
    let end = fenceEnd ?? first + 1;
    if (fenceEnd === undefined && !MARKED_HEADING.test(lines[first].text)) {
      while (end < lines.length && !startsRun(lines[end])) end++;
    }
    const run = lines.slice(first, end);
    if (fenceEnd !== undefined || isIndentedCode(run)) blocks.push(spanOf(run, 'code'));
    else if (MARKED_HEADING.test(run[0].text)) blocks.push(spanOf(run, 'heading'));
    else addParagraphs(run, blocks);
    first = end;
  }
  markBareHeadings(text, blocks);
  return blocks;
}

/** Whether this trimmed line opens or closes a fenced code block. */
export function fenceOf(line: string): string | undefined {
  const match = FENCE.exec(line);
  return match?.[1] ?? match?.[2];
}

function nonBlankLines(text: string): Line[] {
  const lines: Line[] = [];
  let followsBlank = true;
  for (let start = 0; start < text.length;) {
    LINE_BREAK.lastIndex = start;
    const lineBreak = LINE_BREAK.exec(text);
    const raw = text.slice(start, lineBreak?.index);
    const trimmed = raw.trim();
    if (trimmed) {
      const from = start + raw.length - raw.trimStart().length;
      const isIndented = raw.startsWith('    ') || raw.startsWith('\t');
      lines.push({ from, to: from + trimmed.length, text: trimmed, isIndented, followsBlank });
    }
    followsBlank = !trimmed;
    start = lineBreak ? LINE_BREAK.lastIndex : text.length;
  }
  return lines;
}

function spanOf(lines: Line[], kind: Span['kind']): Span {
  return { from: lines[0].from, to: lines[lines.length - 1].to, kind };
}

function startsRun(line: Line): boolean {
  return line.followsBlank || MARKED_HEADING.test(line.text) || FENCE.test(line.text);
}

/** As in Markdown, a fence that is never closed runs to the end. */
function endOfFence(lines: Line[], first: number): number | undefined {
  const fence = fenceOf(lines[first].text);
  if (!fence) return undefined;
  // Reviews use a bare "~~~" as a divider, so it must be followed by something like code.
  const isDivider = lines[first].text[0] === '~' && lines[first].text === fence;
  if (isDivider && endsWithStop(lines[first + 1]?.text ?? '.')) return undefined;
  let end = first + 1;
  while (end < lines.length && !lines[end].text.startsWith(fence)) end++;
  return Math.min(end + 1, lines.length);
}

/** People indent quotations and first lines too, so indentation alone is not enough. */
function isIndentedCode(run: Line[]): boolean {
  if (!run.every((line) => line.isIndented) || LIST_MARKER.test(run[0].text)) return false;
  const marked = run.filter((line) => CODE_MARKS.test(line.text)).length;
  const stopped = run.filter((line) => endsWithStop(line.text)).length;
  return marked > stopped;
}

function addParagraphs(run: Line[], blocks: Span[]): void {
  const wraps = run.length > 1 ? wrappedLines(run.map((line) => line.text)) : [];
  let first = 0;
  for (let last = 0; last < run.length; last++) {
    const isUnderlined = last === first && UNDERLINE.test(run[last + 1]?.text ?? '');
    const isHeading = isUnderlined && !endsWithStop(run[last].text);
    if (isHeading) last++;
    else if (wraps[last]) continue;
    blocks.push({ from: run[first].from, to: run[last].to, kind: isHeading ? 'heading' : 'prose' });
    first = last + 1;
  }
}

/** A short, capitalised line with no stop is a heading if proper sentences or a heading follow. */
function markBareHeadings(text: string, blocks: Span[]): void {
  for (let index = blocks.length - 2; index >= 0; index--) {
    const block = blocks[index];
    if (block.kind !== 'prose' || block.to - block.from > LONGEST_HEADING) continue;
    const line = text.slice(block.from, block.to);
    if (!/^[*_]{0,2}[\p{Lu}\d][^\n\r]*[\p{L}\d)*_]$/u.test(line) || endsWithStop(line)) continue;

    const words = line.split(/\s+/);
    const isTitleCase = words.every((word) => word.length <= 4 || !/^\p{Ll}/u.test(word));
    const next = blocks[index + 1];
    const nextText = text.slice(next.from, next.to);
    const isListed = LIST_MARKER.test(line);
    if (isListed && (!isTitleCase || LIST_MARKER.test(nextText))) continue;
    if (words.length > (isTitleCase ? 12 : 6) || /\p{Ll}{3}[.!?] /u.test(line)) continue;
    const leadsText =
      next.kind === 'prose'
        ? endsWithStop(nextText) || nextText.endsWith(':') || LIST_MARKER.test(nextText)
        : isTitleCase;
    if (leadsText) block.kind = 'heading';
  }
}
