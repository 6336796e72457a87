import type { Row } from '../corpus/table';
import { checkpoints, type Job } from '../jobs/job';
import type { SentenceScore } from '../specificity/score';
import { splitSentences } from '../text/sentences';
import type { InputLayout } from './records';

/** A column of one of these names is taken to mark documents. */
export const DOCUMENT_COLUMN_NAMES = [
  'document',
  'document id',
  'doc id',
  'dialogue id',
  'dialog id',
  'conversation id',
];

export interface TextTable extends InputLayout {
  name: string;
  rows: Row[];
  /** Rows with the same value here form a document. Without it, each row is one. */
  documentColumn: number | null;
  /** What was left out or repaired in reading it. */
  warnings: string[];
}

/** A table split into sentences, in row order. Every row has at least one, if only an empty one. */
export interface Corpus extends TextTable {
  sentenceRow: Int32Array;
  /** Offsets into the row's text. */
  sentenceFrom: Int32Array;
  sentenceTo: Int32Array;
}

/** `SentenceScore`s in typed arrays, which take a tenth of the memory and are saved as they are. */
export interface Scores {
  /** NaN where there is a note. */
  specificity: Float64Array;
  words: Int32Array;
  /** An index into `NOTES`. */
  note: Uint8Array;
}

/** Stored by index, so new notes go at the end. */
export const NOTES = ['not scored yet', '', 'no text', 'not English', 'too long'] as const;
export const PENDING = 0;

export async function splitTable(table: TextTable, job: Job = {}): Promise<Corpus> {
  const [rows, starts, ends]: number[][] = [[], [], []];
  const checkpoint = checkpoints(job.signal);
  for (const [row, cells] of table.rows.entries()) {
    const spans = splitSentences(cells[table.textColumn]).filter(({ kind }) => kind !== 'code');
    for (const { from, to } of spans.length > 0 ? spans : [{ from: 0, to: 0 }]) {
      rows.push(row);
      starts.push(from);
      ends.push(to);
    }
    await checkpoint();
  }
  const { name, columns, jsonColumns, textColumn, documentColumn, warnings } = table;
  return {
    ...{ name, columns, jsonColumns, textColumn, documentColumn, warnings, rows: table.rows },
    files: table.files.map(({ detected: { format } }) => ({ detected: { format } })),
    sentenceRow: Int32Array.from(rows),
    sentenceFrom: Int32Array.from(starts),
    sentenceTo: Int32Array.from(ends),
  };
}

export function rowText({ rows, textColumn }: TextTable, row: number): string {
  return rows[row][textColumn];
}

export function sentenceText(corpus: Corpus, sentence: number): string {
  const text = rowText(corpus, corpus.sentenceRow[sentence]);
  return text.slice(corpus.sentenceFrom[sentence], corpus.sentenceTo[sentence]);
}

export function pendingScores(count: number): Scores {
  return {
    specificity: new Float64Array(count).fill(NaN),
    words: new Int32Array(count),
    note: new Uint8Array(count).fill(PENDING),
  };
}

export function setScore(scores: Scores, index: number, score: SentenceScore): void {
  scores.specificity[index] = score.specificity ?? NaN;
  scores.words[index] = score.words;
  scores.note[index] = NOTES.indexOf(score.note);
}

/** For a worker to send: typed arrays cost the thread that receives them next to nothing. */
export function packScores(list: readonly SentenceScore[]): Scores {
  const scores = pendingScores(list.length);
  list.forEach((score, index) => setScore(scores, index, score));
  return scores;
}

/** Copies a batch's scores to their places among all. */
export function placeScores(all: Scores, indices: readonly number[], batch: Scores): void {
  indices.forEach((index, place) => {
    all.specificity[index] = batch.specificity[place];
    all.words[index] = batch.words[place];
    all.note[index] = batch.note[place];
  });
}

export function scoreAt(
  { specificity, words, note }: Scores,
  index: number,
): { specificity: number | null; words: number; note: string } {
  return {
    specificity: Number.isNaN(specificity[index]) ? null : specificity[index],
    words: words[index],
    note: NOTES[note[index]],
  };
}

/** Enough to keep the kernels busy, and few enough that progress shows and cancelling is quick. */
const BATCH_SENTENCES = 2000;

export function inBatches<Item>(items: Item[], size = BATCH_SENTENCES): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, batch) =>
    items.slice(batch * size, (batch + 1) * size),
  );
}

/** The next sentences to score, from this one on. Empty when none is left. */
export function pendingBatch(
  corpus: Corpus,
  { note }: Scores,
  from: number,
): { indices: number[]; sentences: string[] } {
  const indices: number[] = [];
  for (let index = from; index < note.length && indices.length < BATCH_SENTENCES; index++) {
    if (note[index] === PENDING) indices.push(index);
  }
  return { indices, sentences: indices.map((index) => sentenceText(corpus, index)) };
}
