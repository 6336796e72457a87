import { InputError } from '../errors';
import type { SegmentedDocument } from '../topics/segmentation';

/** A table of lines in reading order, by column. All but `text` may be missing. */
export interface CorpusColumns {
  text: readonly string[];
  document?: readonly string[];
  translation?: readonly string[];
  topic?: readonly string[];
  subtopic?: readonly string[];
}

export interface Corpus extends CorpusColumns {
  /** The rows of each document, in order. A document that was cut counts once for each piece. */
  documents: number[][];
  /** For each row, an index into `documents`. */
  documentOf: Int32Array;
  /** For each of `documents`, the rows of the whole that it was cut from. */
  wholes: number[][];
}

/** With no document column the rows are one running text, cut into documents of this length. */
const RUNNING_TEXT_ROWS = 20;

/**
 * Gathers rows into documents. A blank document cell continues the document above it, and
 * `documentRows` cuts longer documents into pieces.
 */
export function arrangeCorpus(columns: CorpusColumns, documentRows?: number): Corpus {
  if (documentRows !== undefined && !(Number.isInteger(documentRows) && documentRows >= 1)) {
    throw new InputError(`Rows per document must be a whole number from 1, not ${documentRows}.`);
  }
  let name = '';
  const named = groupBy(
    columns.text.keys(),
    (row) => (name = columns.document?.[row].trim() || name),
  );

  const longest = documentRows ?? (columns.document ? Infinity : RUNNING_TEXT_ROWS);
  const documents: number[][] = [];
  const wholes: number[][] = [];
  const documentOf = new Int32Array(columns.text.length);
  for (const whole of named) {
    for (let first = 0; first < whole.length; first += longest) {
      const piece = whole.slice(first, first + longest);
      for (const row of piece) documentOf[row] = documents.length;
      documents.push(piece);
      wholes.push(whole);
    }
  }
  return { ...columns, documents, documentOf, wholes };
}

/** Rows with equal keys, in the order in which they come. */
export function groupBy<Key>(rows: Iterable<number>, keyOf: (row: number) => Key): number[][] {
  const groups = new Map<Key, number[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** What a topic model is fitted to. */
export function documentTexts({ documents, text }: Corpus): string[] {
  return documents.map((rows) => rows.map((row) => text[row]).join('\n'));
}

/** The documents, with the segment that each row truly belongs to. */
export function segmentedDocuments(
  { documents, text }: Corpus,
  segments: readonly string[],
): SegmentedDocument[] {
  return documents.map((rows) => ({
    lines: rows.map((row) => text[row]),
    segments: rows.map((row) => segments[row]),
  }));
}

export type LabelLevel = 'topic' | 'subtopic';

/** Whether two rows have the same label, or undefined if one has none. A subtopic lies in a topic. */
export function haveSameLabel(
  columns: Pick<CorpusColumns, LabelLevel>,
  level: LabelLevel,
  a: number,
  b: number,
): boolean | undefined {
  const [first, second] = [a, b].map((row) => columns[level]?.[row].trim().toLowerCase());
  if (!first || !second) return undefined;
  if (level === 'subtopic' && haveSameLabel(columns, 'topic', a, b) === false) return false;
  return first === second;
}
