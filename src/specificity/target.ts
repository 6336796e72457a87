import { sentencesOf } from '../text/sentences';
import { countWords } from '../text/tokens';

export const TARGET_UNITS = ['auto', 'sentence', 'row'] as const;
export type TargetUnit = (typeof TARGET_UNITS)[number];

const LONG_ROW_WORDS = 50;
const MOST_LONG_ROWS = 0.1;
const SAMPLED_ROWS = 1000;

/**
 * What a model should learn from, given a corpus's rows. Tweets and short answers are rated and
 * scored whole, as in the paper, so `auto` splits only where rows are longer than that.
 */
export function targetSentences(rows: readonly string[], unit: TargetUnit = 'auto'): string[] {
  const split = (unit === 'auto' ? unitOf(rows) : unit) === 'sentence';
  return split ? rows.flatMap((row) => sentencesOf(row)) : rows.filter((row) => /\S/.test(row));
}

export function unitOf(rows: readonly string[]): 'sentence' | 'row' {
  const stride = Math.ceil(rows.length / SAMPLED_ROWS);
  const lengths = rows.flatMap((row, index) => (index % stride === 0 && countWords(row)) || []);
  const long = lengths.filter((words) => words > LONG_ROW_WORDS).length;
  return long > MOST_LONG_ROWS * lengths.length ? 'sentence' : 'row';
}
