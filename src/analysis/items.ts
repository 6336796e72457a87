import { NOTES, PENDING, rowText, scoreAt, sentenceText, type Corpus, type Scores } from './corpus';
import type { Level, Observations } from './observations';
import { summarise, type Summary } from './summary';

export interface ItemSummary extends Summary {
  /** Why there is no mean. Empty if there is one. */
  note: string;
}

/** A corpus seen as its sentences, its rows or its documents, numbered in order of appearance. */
export class Items {
  readonly count: number;
  readonly documentOf: Int32Array;
  /** For each sentence. */
  readonly itemOf: Int32Array;
  /** Item i holds the sentences `members[starts[i]]` up to `members[starts[i + 1]]`. */
  private readonly starts: Int32Array;
  private readonly members: Int32Array;

  constructor(
    readonly corpus: Corpus,
    readonly level: Level,
  ) {
    const documentOfRow = numberDocuments(corpus);
    const itemOf = corpus.sentenceRow.map(
      (row, sentence) => ({ sentence, row, document: documentOfRow[row] })[level],
    );
    this.itemOf = itemOf;
    this.count = itemOf.reduce((last, item) => Math.max(last, item), -1) + 1;
    // The rows of a document need not lie together.
    this.members = Int32Array.from(itemOf.keys()).sort((a, b) => itemOf[a] - itemOf[b] || a - b);
    this.starts = new Int32Array(this.count + 1);
    this.documentOf = new Int32Array(this.count);
    this.members.forEach((sentence, place) => {
      this.starts[itemOf[sentence] + 1] = place + 1;
      this.documentOf[itemOf[sentence]] = documentOfRow[corpus.sentenceRow[sentence]];
    });
  }

  sentencesOf(item: number): number[] {
    return [...this.members.subarray(this.starts[item], this.starts[item + 1])];
  }

  firstRowOf(item: number): number {
    return this.corpus.sentenceRow[this.members[this.starts[item]]];
  }

  rowsOf(item: number): number[] {
    if (this.level !== 'document') return [this.firstRowOf(item)];
    return [...new Set(this.sentencesOf(item).map((index) => this.corpus.sentenceRow[index]))];
  }

  textOf(item: number): string {
    if (this.level === 'sentence') return sentenceText(this.corpus, item);
    return this.rowsOf(item)
      .map((row) => rowText(this.corpus, row))
      .join('\n');
  }

  /** The value that all of the item's rows have, or null if they differ. */
  sharedValue<Value>(item: number, valueOf: (row: number) => Value): Value | null {
    const [first, ...others] = this.rowsOf(item).map(valueOf);
    return others.every((value) => value === first) ? first : null;
  }

  /** An item has no figures until all of its sentences have been through the model. */
  summaryOf(item: number, scores: Scores): ItemSummary {
    const sentences = this.sentencesOf(item).map((sentence) => scoreAt(scores, sentence));
    if (sentences.some(({ note }) => note === NOTES[PENDING])) {
      return { ...summarise([]), sentences: sentences.length, note: NOTES[PENDING] };
    }
    const summary = summarise(sentences);
    return { ...summary, note: summary.mean === null ? sentences[0].note : '' };
  }

  observe(scores: Scores): Observations {
    const { count, documentOf } = this;
    if (this.level === 'sentence') return { ...scores, documentOf };
    const [specificity, words] = [new Float64Array(count), new Int32Array(count)];
    for (let item = 0; item < count; item++) {
      const summary = this.summaryOf(item, scores);
      specificity[item] = summary.mean ?? NaN;
      words[item] = summary.words;
    }
    return { specificity, words, documentOf };
  }
}

/** A row whose document cell is empty is a document by itself. */
function numberDocuments({ rows, documentColumn }: Corpus): Int32Array {
  if (documentColumn === null) return Int32Array.from(rows.keys());
  const numbers = new Map<string | number, number>();
  return Int32Array.from(rows, (cells, row) => {
    const key = cells[documentColumn].trim() || row;
    const number = numbers.get(key) ?? numbers.size;
    numbers.set(key, number);
    return number;
  });
}
