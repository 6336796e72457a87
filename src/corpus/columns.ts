import { InputError } from '../errors';
import type { Row } from './table';

/** Names that mark the text, the likeliest first. */
const TEXT_NAMES = [
  'text',
  'sentence',
  'sentences',
  'comment',
  'comments',
  'review',
  'body',
  'content',
  'message',
  'response',
  'answer',
  'utterance',
  'tweet',
  'post',
  'abstract',
  'feedback',
];
const OTHER_NAMES = ['id', 'document', 'translation', 'topic', 'rating', 'label', 'contexta'];
/** A column with at least this share of the best one's words is as good a guess. */
const RIVAL_SHARE = 0.5;

const fold = (name: string): string => name.trim().normalize().toLowerCase();
const withoutSpacing = (name: string): string => fold(name).replace(/[\s_-]/g, '');

export function isSameName(first: string, second: string): boolean {
  return withoutSpacing(first) === withoutSpacing(second);
}

/** Whether a cell that says this is almost surely in a header. */
export function isUsualName(cell: string): boolean {
  return cell.length < 20 && (TEXT_NAMES.includes(fold(cell)) || OTHER_NAMES.includes(fold(cell)));
}

/** The index of a column, or −1. "Context A" and "context_a" are found for "contextA". */
export function findColumn(columns: readonly string[], name: string): number {
  if (columns.includes(name)) return columns.indexOf(name);
  const folded = columns.findIndex((column) => fold(column) === fold(name));
  return folded >= 0 ? folded : columns.findIndex((column) => isSameName(column, name));
}

/** As `findColumn`, for the first of these names that the table has. */
export function findFirstColumn(columns: readonly string[], names: readonly string[]): number {
  return names.map((name) => findColumn(columns, name)).find((index) => index >= 0) ?? -1;
}

/** The index of a column that must be there, given by its name or by its number from 1. */
export function requireColumn(table: { name: string; columns: string[] }, name: string): number {
  const index = findColumn(table.columns, name);
  if (index >= 0) return index;
  if (/^[1-9]\d*$/.test(name) && Number(name) <= table.columns.length) return Number(name) - 1;
  throw new InputError(
    `Column "${name}" not found in ${table.name}. Its columns are: ${listed(table.columns)}.`,
  );
}

export function listed(names: readonly string[]): string {
  const shown = names
    .slice(0, 30)
    .map((name) => (name.length > 60 ? `${name.slice(0, 60)}…` : name));
  return shown.join(', ') + (names.length > shown.length ? ', …' : '');
}

/** Gives a suffix to each name that repeats or is among `reserved`, and names the nameless. */
export function uniqueNames(names: readonly string[], reserved: readonly string[] = []): string[] {
  const used = new Set(reserved);
  const wanted = new Set(names);
  const suffixes = new Map<string, number>();
  return names.map((given, index) => {
    const stem = given || `column_${index + 1}`;
    let name = stem;
    while (used.has(name) || (name !== given && wanted.has(name))) {
      suffixes.set(stem, (suffixes.get(stem) ?? 0) + 1);
      name = `${stem}_${suffixes.get(stem)}`;
    }
    used.add(name);
    return name;
  });
}

/** The columns that may hold the text, the likeliest first. Empty if no column has any letters. */
export function guessTextColumns(
  columns: readonly string[],
  sample: readonly Row[],
  jsonColumns: readonly string[] = [],
): number[] {
  const named = findFirstColumn(columns, ['text', 'sentence']);
  if (named >= 0) return [named];
  const weights = columns.map((column, index) => {
    if (jsonColumns.includes(column)) return 0;
    const words = sample.reduce((total, row) => total + wordiness(row[index] ?? ''), 0);
    const isNamed = fold(column)
      .split(/[\s_.-]/)
      .some((word) => TEXT_NAMES.includes(word));
    return isNamed && !/id$/i.test(column) ? 3 * words : words;
  });
  const best = Math.max(...weights);
  return [...weights.keys()]
    .filter((index) => best > 0 && weights[index] >= RIVAL_SHARE * best)
    .sort((first, second) => weights[second] - weights[first]);
}

/** About the number of words, in any script. A lone word, such as a label, counts for little. */
function wordiness(cell: string): number {
  const start = cell.slice(0, 400);
  const words =
    start.match(/(?:^|\s)\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{2}/gu)?.length ?? 0;
  return words === 1 ? 0.1 : words;
}
