import { fenceOf, findBlocks, type Span } from '../../text/blocks';
import type { Row } from '../table';
import { linesOf } from './lines';
import type { Reading, TextInput } from './reader';

/** Hard wraps are judged within this many lines, so that a file of any length can stream. */
const WINDOW_LINES = 1000;

/** A row for each line that is not blank. Lines that were hard-wrapped are joined again. */
export function readText(input: TextInput): Reading {
  return {
    columns: ['text'],
    rows: input.options.keepLines ? lineRows(input) : paragraphRows(input),
  };
}

async function* lineRows({ name, chunks }: TextInput): AsyncGenerator<Row[]> {
  for await (const lines of linesOf(name, chunks)) {
    yield lines.filter((line) => line.trim()).map((line) => [line.trim()]);
  }
}

async function* paragraphRows({ name, chunks, warn }: TextInput): AsyncGenerator<Row[]> {
  let pending: string[] = [];
  let firstLine = 1;

  function takeRows(isLast: boolean): Row[] {
    const text = pending.join('\n');
    const blocks = findBlocks(text);
    const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length - 1;
    // The last block may go on in the lines to come, so it is left for the next window.
    const taken = !isLast && blocks.length > 1 ? lineAt(blocks.pop()!.from) : pending.length;
    const rows = blocks.flatMap((block): Row[] => {
      const lines = text
        .slice(block.from, block.to)
        .split('\n')
        .map((line) => line.trim());
      if (block.kind !== 'code') return [[joinLines(lines, block)]];
      // Three backticks in a post must not swallow the posts after it.
      const fence = fenceOf(lines[0]);
      const isUnclosed = fence && !(lines.length > 1 && lines.at(-1).startsWith(fence));
      if (isUnclosed) return lines.filter(Boolean).map((line) => [line]);
      warn(`the code block on line ${firstLine + lineAt(block.from)} was left out.`);
      return [];
    });
    pending = pending.slice(taken);
    firstLine += taken;
    return rows;
  }

  for await (const lines of linesOf(name, chunks)) {
    for (const line of lines) {
      if (pending.push(line) >= WINDOW_LINES) yield takeRows(false);
    }
  }
  yield takeRows(true);
}

/** The second line of a heading is its underline. */
function joinLines(lines: string[], block: Span): string {
  return block.kind === 'heading' ? lines[0] : lines.join(' ');
}
