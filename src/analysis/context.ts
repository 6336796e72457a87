import { isDocumentFormat } from '../corpus/format';
import { rowText, scoreAt, sentenceText } from './corpus';
import type { ItemSummary } from './items';
import type { Level } from './observations';
import type { Project } from './project';

const NEIGHBOURS = 2;
/** A book in one cell would stall the page. */
const MOST_SENTENCES = 400;

export interface ShownSentence {
  /** What lies between it and the sentence before: white space, or code. */
  before: string;
  text: string;
  specificity: number | null;
  note: string;
  isChosen: boolean;
}

export interface ShownRow {
  /** From 1. */
  row: number;
  isChosen: boolean;
  sentences: ShownSentence[];
}

export interface Context {
  rows: ShownRow[];
  /** Sentences of those rows that there was no room for. */
  omitted: number;
  /** Of the chosen sentence, row or document. */
  summary: ItemSummary;
  /** The other columns, where the item's rows agree on them. */
  cells: [column: string, value: string][];
}

/** An item as a heatmap: a sentence within its row, a row between its document's nearest rows. */
export function contextOf(project: Project, level: Level, item: number): Context {
  const { corpus, results } = project;
  const items = project.items(level);
  const chosenRows = new Set(items.rowsOf(item));
  const rows = level === 'document' ? [...chosenRows] : neighbours(project, items.firstRowOf(item));
  const all = rows.flatMap((row) => project.items('row').sentencesOf(row));
  const focus = all.indexOf(items.sentencesOf(item)[0]);
  const start = Math.max(0, Math.min(focus - MOST_SENTENCES / 4, all.length - MOST_SENTENCES));
  const shown = all.slice(start, start + MOST_SENTENCES);

  const shownRows: ShownRow[] = [];
  for (const sentence of shown) {
    const row = corpus.sentenceRow[sentence];
    const startsRow = corpus.sentenceRow[sentence - 1] !== row;
    if (startsRow || shownRows.length === 0) {
      shownRows.push({
        row: project.rowNumbers[row],
        isChosen: chosenRows.has(row),
        sentences: [],
      });
    }
    const previousEnd = startsRow ? 0 : corpus.sentenceTo[sentence - 1];
    shownRows[shownRows.length - 1].sentences.push({
      ...scoreAt(results.scores, sentence),
      before: rowText(corpus, row).slice(previousEnd, corpus.sentenceFrom[sentence]),
      text: sentenceText(corpus, sentence),
      isChosen: level === 'sentence' && sentence === item,
    });
  }
  return {
    rows: shownRows,
    omitted: all.length - shown.length,
    summary: items.summaryOf(item, results.scores),
    cells: project
      .sharedCells(level, item)
      .flatMap((value, index): Context['cells'] =>
        value && index !== corpus.textColumn ? [[project.columns[index], value]] : [],
      ),
  };
}

/** The paragraphs of a text follow on from each other. The rows of a table need a document to. */
function neighbours(project: Project, row: number): number[] {
  const { rows, files, documentColumn } = project.corpus;
  const { documentOf } = project.items('row');
  const isOneText =
    documentColumn === null && files.length === 1 && isDocumentFormat(files[0].detected.format);
  return Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, step) => row - NEIGHBOURS + step).filter(
    (other) => other in rows && (isOneText || documentOf[other] === documentOf[row]),
  );
}
