import { InputError } from '../errors';

/** A table of lines in reading order, by column. All but `text` may be missing. */
export interface CorpusColumns {
  text: readonly string[];
  document?: readonly string[];
  translation?: readonly string[];
  topic?: readonly string[];
  subtopic?: readonly string[];
}

export interface Corpus extends CorpusColumns {
  /** The rows of each document, in order. */
  documents: number[][];
  /** For each row, an index into `documents`. */
  documentOf: Int32Array;
}

/** With no document column the rows are one running text, cut into documents of this length. */
export const RUNNING_TEXT_ROWS = 20;

/**
 * Gathers rows into documents. A blank document cell continues the document above it, and
 * `documentRows` cuts longer documents into pieces.
 */
export function arrangeCorpus(columns: CorpusColumns, documentRows?: number): Corpus {
  if (documentRows !== undefined && !(Number.isInteger(documentRows) && documentRows >= 1)) {
    throw new InputError(`Rows per document must be a whole number from 1, not ${documentRows}.`);
  }
  const longest = documentRows ?? (columns.document ? Infinity : RUNNING_TEXT_ROWS);
  const documents: number[][] = [];
  const documentOf = new Int32Array(columns.text.length);
  const open = new Map<string, number>();
  let name = '';
  for (let row = 0; row < columns.text.length; row++) {
    name = columns.document?.[row].trim() || name;
    let index = open.get(name);
    if (index === undefined || documents[index].length >= longest) {
      index = documents.push([]) - 1;
      open.set(name, index);
    }
    documentOf[row] = index;
    documents[index].push(row);
  }
  return { ...columns, documents, documentOf };
}

/** What a topic model is fitted to. */
export function documentTexts({ documents, text }: Corpus): string[] {
  return documents.map((rows) => rows.map((row) => text[row]).join('\n'));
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
