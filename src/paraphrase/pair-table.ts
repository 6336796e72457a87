import * as v from 'valibot';
import { InputError } from '../errors';
import { placeInContext, type Context } from './context';
import { arrangeCorpus, haveSameLabel } from './corpus';
import type { Side } from './direction';
import type { Group } from './extraction';
import type { PairSet } from './pair-set';

export const OPTIONAL_PAIR_COLUMNS = [
  'contextA',
  'contextB',
  'dependent',
  'moreSpecific',
  'topicA',
  'topicB',
  'subtopicA',
  'subtopicB',
] as const;

/** A table with a pair in each row, by column. */
export type PairColumns = Record<Side, readonly string[]> &
  Partial<Record<(typeof OPTIONAL_PAIR_COLUMNS)[number], readonly string[]>>;

const LINES = v.nullish(v.union([v.string(), v.array(v.string())]), '');
const AROUND = v.object({ before: LINES, after: LINES });

const DEPENDENT = new Map<string, boolean>([
  ...['true', 'yes', '1', 'dependent'].map((word) => [word, true] as const),
  ...['false', 'no', '0', 'independent'].map((word) => [word, false] as const),
]);
const SIDES = new Map<string, Side>([
  ['a', 'a'],
  ['b', 'b'],
]);
const NO_LABEL = new Set(['', 'null', 'none', 'na', 'n/a', '-', 'neither', 'both']);

function readLabel<Label>(
  table: PairColumns,
  column: 'dependent' | 'moreSpecific',
  row: number,
  labels: Map<string, Label>,
): Label | undefined {
  const cell = table[column]?.[row].trim().toLowerCase() ?? '';
  if (labels.has(cell) || NO_LABEL.has(cell)) return labels.get(cell);
  throw new InputError(
    `In pair ${row + 1}, ${column} is "${cell.slice(0, 40)}". ` +
      `It must be empty or one of: ${[...labels.keys()].join(', ')}.`,
  );
}

function parseJson(cell: string): unknown {
  try {
    return /^\s*[{[]/.test(cell) ? JSON.parse(cell) : cell;
  } catch {
    // Text can start with a bracket too.
    return cell;
  }
}

function readContext(table: PairColumns, side: 'A' | 'B', row: number): Context {
  const cell = table[`context${side}`]?.[row] ?? '';
  const value = parseJson(cell);
  if (typeof value === 'string') return value;
  if (v.is(v.array(v.string()), value)) return value.join('\n');
  const around = v.safeParse(AROUND, value);
  const hasOnlyOtherKeys =
    Object.keys(value as object).length > 0 && !/"(?:before|after)"/.test(cell);
  if (around.success && !hasOnlyOtherKeys) return around.output;
  throw new InputError(
    `In pair ${row + 1}, context${side} must be text, or {"before": [lines], "after": [lines]}.`,
  );
}

/** Makes each side of each pair, with its context, a document of a corpus. */
export function placePairs(table: PairColumns): PairSet {
  if (table.a.length === 0) throw new InputError('The table has no pairs: it has no rows.');
  const text: string[] = [];
  const document: string[] = [];
  const place = (side: 'A' | 'B', row: number): number[] => {
    const sentence = (side === 'A' ? table.a : table.b)[row];
    const { lines, target } = placeInContext(sentence, readContext(table, side, row));
    for (const line of lines) {
      text.push(line);
      document.push(side + row);
    }
    return [text.length - lines.length + target];
  };
  const groups = table.a.map((_, row): Group => [place('A', row), place('B', row)]);

  const labels = table.a.map((_, row) => {
    const [topic, subtopic] = (['topic', 'subtopic'] as const).map((level) => [
      table[`${level}A`]?.[row] ?? '',
      table[`${level}B`]?.[row] ?? '',
    ]);
    return {
      topic: haveSameLabel({ topic }, 'topic', 0, 1),
      subtopic: haveSameLabel({ topic, subtopic }, 'subtopic', 0, 1),
      dependent: readLabel(table, 'dependent', row, DEPENDENT),
      moreSpecific: readLabel(table, 'moreSpecific', row, SIDES),
    };
  });
  const corpus = arrangeCorpus({ text, document });
  const labelsOf: PairSet['labelsOf'] = (a) => labels[Math.floor(corpus.documentOf[a] / 2)];
  return { source: 'table', corpus, groups, pairCount: groups.length, labelsOf };
}
