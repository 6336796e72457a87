import { DANGLING_WORDS, opensSentence } from './abbreviations';

/** A bullet or number that starts a list item. */
export const LIST_MARKER = /^\s{0,12}(?:[-*+•◦▪‣·–—]|\(?(?:\d{1,3}|[a-z])\)|\d{1,3}\.)\s/;

const FINAL_STOP = /[.!?…。！？؟।]["'”’»)\]」』*_]{0,3}$/;
const LOWER_CASE_START = /^["'“‘(]?\p{Ll}/u;
const UNSPACED_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、，]$/u;
/** Editors, mail and page layouts wrap between these widths, in characters, and most at the usual. */
const NARROWEST = 28;
const USUAL_WIDTHS = [60, 100];
const WIDEST = 140;
/** No longer than a greeting, such as "Dear Ms Hale,". */
const SHORT_LINE = 20;
/** Proportional type fits fewer letters on some lines than on others. */
const FULL_SHARE = 0.8;
/** The share of a run's open lines that must agree, for it to count as wrapped. */
const WRAPPED_SHARE = 0.66;

interface Run {
  /** Of its longest line. */
  width: number;
  isPunctuated: boolean;
  /** Its sentences start with capitals, so a small letter at the start of a line is telling. */
  isCased: boolean;
}

/** What can be seen at the end of one line and the start of the next. */
interface LineBreak {
  /** The line has no stop at its end. */
  isOpen: boolean;
  /** The next word would not have fitted on the line, exactly or roughly. */
  isTight: boolean;
  isFull: boolean;
  /** The words on either side read as one sentence. */
  isMidSentence: boolean;
  startsItem: boolean;
}

export function endsWithStop(line: string): boolean {
  return FINAL_STOP.test(line.slice(-4));
}

/**
 * For each of a run of trimmed, non-blank lines but the last: whether the next carries on its
 * paragraph. The run is judged as a whole, so that in a file with one post on each line a post that
 * happens to end in "and" still stands alone.
 */
export function wrappedLines(lines: readonly string[]): boolean[] {
  const breaks = breaksOf(lines);
  // A short first line is a title or a greeting, and no evidence either way.
  const open = breaks.filter(
    (each, index) =>
      each.isOpen && !each.startsItem && (index > 0 || each.isFull || each.isMidSentence),
  );
  const agree = (test: (each: LineBreak) => boolean, least: number): boolean =>
    open.filter(test).length >= Math.max(least, WRAPPED_SHARE * open.length);

  // Where a margin explains the breaks, it also explains those before a capital.
  const hasMargin =
    (agree((each) => each.isTight, 2) && open.some((each) => each.isMidSentence)) ||
    (agree((each) => each.isFull, 3) &&
      open.filter((each) => each.isMidSentence).length > open.length / 3);
  const isWrapped = hasMargin || agree((each) => each.isMidSentence, 1);
  return breaks.map(
    ({ isOpen, isFull, isMidSentence, startsItem }) =>
      isWrapped && !startsItem && (isMidSentence || (isFull && (hasMargin || !isOpen))),
  );
}

function breaksOf(lines: readonly string[]): LineBreak[] {
  const run = describeRun(lines);
  return lines.slice(1).map((next, index) => {
    const line = lines[index];
    const reach = line.length + 1 + firstWord(next).length;
    const hasMargin = run.width >= NARROWEST && run.width <= WIDEST;
    const isTight = hasMargin && reach > run.width;
    const isFull = hasMargin && reach > FULL_SHARE * run.width;
    const isOpen = !endsWithStop(line);
    const isMidSentence = isOpen && readsOn(line, next, isTight, run);
    // "…closes at\n12. It…" wraps, where "…these:\n1. A flask" does not.
    const startsItem = LIST_MARKER.test(next) && !(isFull && dangles(line) && /^\d/.test(next));
    return { isOpen, isTight, isFull, isMidSentence, startsItem };
  });
}

function describeRun(lines: readonly string[]): Run {
  const startsSmall = (line: string, index: number): boolean =>
    LOWER_CASE_START.test(line) &&
    (index === 0 || /[^.]{4}[.!?]$/.test(lines[index - 1].slice(-5)));
  return {
    width: lines.reduce((widest, line) => Math.max(widest, line.length), 0),
    isPunctuated: lines.some(endsWithStop),
    isCased: !lines.some(startsSmall),
  };
}

/** Whether a line with no stop and the next read as one sentence. */
function readsOn(line: string, next: string, isTight: boolean, run: Run): boolean {
  const isSmall = LOWER_CASE_START.test(next);
  if (dangles(line)) return isSmall || isTight || run.isPunctuated;
  if (!run.isPunctuated) return false;
  if (UNSPACED_END.test(line.slice(-1))) return isTight;
  const [least, most] = USUAL_WIDTHS;
  if (isSmall && run.isCased) return line.length > SHORT_LINE && (isTight || run.width <= most);
  // Before a name, or among posts in lower case, only a usual margin and a stop soon after will do.
  if (!isTight || run.width < least || run.width > most || !endsWithStop(next)) return false;
  const word = firstWord(next);
  return isSmall || (/^[\p{L}\d$'’.-]+$/u.test(word) && !opensSentence(word));
}

function dangles(line: string): boolean {
  const lastWord = /\S*$/.exec(line.slice(-12))![0];
  return DANGLING_WORDS.has(lastWord) || (lastWord.endsWith(',') && line.length > SHORT_LINE);
}

function firstWord(line: string): string {
  return /^\S{0,40}/.exec(line)![0];
}
