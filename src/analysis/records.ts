import { uniqueNames } from '../corpus/columns';
import { isDocumentFormat } from '../corpus/format';
import type { InputFormat, Layout, Row } from '../corpus/table';
import type { Cell } from '../corpus/write';
import { summarise } from './summary';

/* The records that `score` writes and the Corpus view exports. */

export interface InputLayout extends Layout {
  files: { detected: { format: InputFormat } }[];
}

export type Header = Pick<Layout, 'columns' | 'jsonColumns'>;

export interface Records extends Header {
  rows: Iterable<Cell[]>;
}

interface Sentence {
  text: string;
  words: number;
  specificity: number | null;
  note: string;
}

export interface RecordLayout extends Header {
  recordsOf(row: Row, rowNumber: number, sentences: Sentence[]): Cell[][];
}

const SENTENCE_COLUMNS = ['sentence', 'words', 'specificity', 'note'];
const SUMMARY_COLUMNS = [
  'sentences',
  'words',
  'specificity',
  'weightedMean',
  'spread',
  'generalShare',
  'note',
];
const NO_TEXT = 'no text';

/** The input's own columns, `row`, the columns of a sentence or of a summary, and `model`. */
export function recordLayout(
  table: InputLayout,
  modelId: string,
  isSummary: boolean,
): RecordLayout {
  // A document has no columns of its own, and each sentence would repeat its whole paragraph.
  const omitsText =
    !isSummary && table.files.every(({ detected }) => isDocumentFormat(detected.format));
  const own = (cells: string[]): string[] =>
    omitsText ? cells.toSpliced(table.textColumn, 1) : cells;
  const added = ['row', ...(isSummary ? SUMMARY_COLUMNS : SENTENCE_COLUMNS), 'model'];
  return {
    ...extendHeader({ columns: own(table.columns), jsonColumns: table.jsonColumns }, added),
    recordsOf(row, rowNumber, sentences) {
      const start = [...own(row), rowNumber];
      const results = isSummary ? [summaryCells(sentences)] : sentenceCells(sentences);
      return results.map((cells) => [...start, ...cells, modelId]);
    },
  };
}

/** The added columns keep their names. One of the input's that clashes gets a suffix. */
export function extendHeader({ columns, jsonColumns }: Header, added: string[]): Header {
  const names = uniqueNames(columns, added);
  return {
    columns: [...names, ...added],
    jsonColumns: names.filter((_, index) => jsonColumns.includes(columns[index])),
  };
}

/** Returns a function that numbers the rows it is given in turn, from 1 within each file. */
export function rowCounter({ files }: InputLayout): (row: Row) => number {
  let file: string | undefined;
  let number = 0;
  return (row) => {
    if (files.length > 1 && row[0] !== file) [file, number] = [row[0], 0];
    return ++number;
  };
}

function sentenceCells(sentences: Sentence[]): Cell[][] {
  if (sentences.length === 0) return [['', 0, null, NO_TEXT]];
  return sentences.map(({ text, words, specificity, note }) => [
    text,
    words,
    rounded(specificity),
    note,
  ]);
}

function summaryCells(sentences: Sentence[]): Cell[] {
  const { words, mean, weightedMean, spread, generalShare } = summarise(sentences);
  const notes = sentences.map(({ note }) => note).filter(Boolean);
  const reasons = [...new Set(notes)].join(', ');
  const note =
    mean === null
      ? reasons || NO_TEXT
      : reasons && `${notes.length} of ${sentences.length} sentences not scored: ${reasons}`;
  return [
    sentences.length,
    words,
    ...[mean, weightedMean, spread, generalShare].map(rounded),
    note,
  ];
}

/** Six decimals are about what the network's 32-bit numbers hold. */
export function rounded(value: number | null): number | null {
  return value === null ? null : Math.round(value * 1e6) / 1e6;
}
