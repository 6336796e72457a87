import { summarise } from '../../analysis/summary';
import { uniqueNames } from '../../corpus/columns';
import { isDocumentFormat } from '../../corpus/format';
import type { Row, TableStream } from '../../corpus/table';
import type { Cell } from '../../corpus/write';
import type { ScoredSentence } from '../../specificity/texts';
import type { ScoredBatch } from './batches';

export interface RecordLayout {
  columns: string[];
  jsonColumns: string[];
  /** Takes the batches in order, since it counts their rows. */
  recordsOf(batch: ScoredBatch): Iterable<Cell[]>;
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
  table: TableStream,
  modelId: string,
  isSummary: boolean,
): RecordLayout {
  // A document has no columns of its own, and each sentence would repeat its whole paragraph.
  const omitsText =
    !isSummary && table.files.every(({ detected }) => isDocumentFormat(detected.format));
  const own = <Item>(cells: Item[]): Item[] =>
    omitsText ? cells.toSpliced(table.textColumn, 1) : cells;
  const added = ['row', ...(isSummary ? SUMMARY_COLUMNS : SENTENCE_COLUMNS), 'model'];
  const ownNames = uniqueNames(own(table.columns), added);
  const isJson = own(table.columns).map((name) => table.jsonColumns.includes(name));

  let file: string | undefined;
  let number = 0;
  const rowNumber = (row: Row): number => {
    if (table.files.length > 1 && row[0] !== file) [file, number] = [row[0], 0];
    return ++number;
  };
  return {
    columns: [...ownNames, ...added],
    jsonColumns: ownNames.filter((_, index) => isJson[index]),
    *recordsOf({ rows, sentences }) {
      for (const [index, row] of rows.entries()) {
        const start = [...own(row), rowNumber(row)];
        const results = isSummary
          ? [summaryCells(sentences[index])]
          : sentenceCells(sentences[index]);
        for (const cells of results) yield [...start, ...cells, modelId];
      }
    },
  };
}

function sentenceCells(sentences: ScoredSentence[]): Cell[][] {
  if (sentences.length === 0) return [['', 0, null, NO_TEXT]];
  return sentences.map(({ text, words, specificity, note }) => [
    text,
    words,
    rounded(specificity),
    note,
  ]);
}

function summaryCells(sentences: ScoredSentence[]): Cell[] {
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
function rounded(value: number | null): number | null {
  return value === null ? null : Math.round(value * 1e6) / 1e6;
}
