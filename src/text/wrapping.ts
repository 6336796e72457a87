import { DANGLING_WORDS, SENTENCE_OPENERS } from './abbreviations';

/** A bullet or number that starts a list item. */
export const LIST_MARKER = /^\s{0,12}(?:[-*+•◦▪‣·–—]|\(?(?:\d{1,3}|[a-z])\)|\d{1,3}\.)\s/;

const FINAL_STOP = /[.!?…。！？؟।]["'”’»)\]」』*_]{0,3}$/;
const LOWER_CASE_START = /^["'“‘(]?\p{Ll}/u;
const UNSPACED_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、，]$/u;
/** Editors, mail and page layouts wrap somewhere between these widths, in characters. */
const NARROWEST = 30;
const WIDEST = 140;
/** Proportional type fits fewer letters on some lines than on others. */
const FULL_SHARE = 0.8;
/** The share of open lines that must look cut off, for a run of lines to count as wrapped. */
const WRAPPED_SHARE = 0.66;

export function endsWithStop(line: string): boolean {
  return FINAL_STOP.test(line.slice(-4));
}

/**
 * For each of a run of trimmed, non-blank lines: whether the next line carries on its paragraph.
 * The run is judged as a whole, so that in a file with one post on each line a post that happens to
 * end in "and" still stands alone.
 */
export function wrappedLines(lines: readonly string[]): boolean[] {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const isPunctuated = lines.some(endsWithStop);
  const isCased = isPunctuated && !LOWER_CASE_START.test(lines[0]);
  let open = 0;
  let cutOff = 0;

  const wraps = lines.map((line, index) => {
    const next = lines[index + 1];
    if (next === undefined) return false;
    const nextWord = /^\S{0,40}/.exec(next)![0];
    const isFull =
      width <= WIDEST && line.length + nextWord.length >= Math.max(NARROWEST, FULL_SHARE * width);
    const lastWord = /\S*$/.exec(line.slice(-12))![0];
    const dangles = DANGLING_WORDS.has(lastWord) || (lastWord.endsWith(',') && line.length > 20);
    // "…opened in\n1974. It…" wraps, where "…these:\n1. A flask" does not.
    if (LIST_MARKER.test(next) && !(isFull && dangles && /^\d/.test(next))) return false;
    if (endsWithStop(line)) return isFull;

    const carriesOn = LOWER_CASE_START.test(next)
      ? dangles || (isCased && line.length > 20) || (isFull && isPunctuated && line.length > 55)
      : (dangles && isPunctuated) ||
        (isFull && isPunctuated && continuesInCapitals(line, nextWord));
    // A short line in a wrapped run is a title or a greeting, and no evidence either way.
    if (carriesOn || index > 0) open++;
    if (carriesOn) cutOff++;
    return carriesOn;
  });
  return cutOff > 0 && cutOff >= WRAPPED_SHARE * open ? wraps : wraps.fill(false);
}

function continuesInCapitals(line: string, nextWord: string): boolean {
  if (UNSPACED_END.test(line.slice(-1))) return true;
  if (line.endsWith(':') || nextWord.endsWith(':')) return false;
  const word = /^\p{L}*/u.exec(nextWord)![0].toLowerCase();
  return line.length > 50 && (word === 'i' || !SENTENCE_OPENERS.has(word));
}
