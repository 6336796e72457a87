import { sentencesOf } from '../text/sentences';

/** A text that the sentence stands in, or the lines before and after it. */
export type Context = string | { before?: Lines; after?: Lines };

/** A list is taken line for line; a text is split into sentences. */
type Lines = string | readonly string[];

/** A sentence among its neighbours: it is `lines[target]`. */
export interface Occurrence {
  lines: readonly string[];
  target: number;
}

function linesOf(lines: Lines = []): readonly string[] {
  return typeof lines === 'string' ? lines.split('\n').flatMap((line) => sentencesOf(line)) : lines;
}

/** A text that does not contain the sentence is taken to lie evenly on both sides of it. */
export function placeInContext(sentence: string, context: Context = {}): Occurrence {
  const { before, after } = typeof context === 'string' ? splitAt(sentence, context) : context;
  const earlier = linesOf(before);
  return { lines: [...earlier, sentence, ...linesOf(after)], target: earlier.length };
}

function splitAt(sentence: string, text: string): { before: Lines; after: Lines } {
  const wanted = sentence.trim();
  const lines = linesOf(text);
  const line = lines.indexOf(wanted);
  if (line >= 0) return { before: lines.slice(0, line), after: lines.slice(line + 1) };
  const at = wanted ? text.indexOf(wanted) : -1;
  if (at >= 0) return { before: text.slice(0, at), after: text.slice(at + wanted.length) };
  const middle = Math.ceil(lines.length / 2);
  return { before: lines.slice(0, middle), after: lines.slice(middle) };
}
