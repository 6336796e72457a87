import { InputError } from '../errors';
import type { Model } from '../specificity/model';
import type { Corpus, Scores } from './corpus';
import { Items } from './items';
import type { Level, Observations } from './observations';
import { rowCounter } from './records';
import type { DialogueSettings } from './settings';

/** Each row's dominant topic, which then serves as one more column. */
export interface TopicColumn {
  name: string;
  labels: string[];
  /** −1 for a row with no known words. */
  topicOf: Int32Array;
  /** How the model was fitted, as a sentence for the methods paragraph. */
  method: string;
}

/** The scores of a dialogue's answers, each taken whole, in the order of their pairs. */
export interface Answers extends Scores, Pick<DialogueSettings, 'utterance'> {
  /** The model that scored them, if it was not the project's own but one adapted from it. */
  adapted: Model | null;
}

/** All that was computed from a corpus. A project has one model, so that its scores compare. */
export interface Results {
  model: Model;
  scores: Scores;
  topics: TopicColumn | null;
  answers: Answers | null;
}

/** A corpus with its results, and the views of them that are worth keeping between questions. */
export class Project {
  private readonly itemsByLevel = new Map<Level, Items>();
  private readonly observationsByLevel = new Map<Level, Observations>();

  /** For each row, from 1 within its file. */
  readonly rowNumbers: Int32Array;

  constructor(
    readonly corpus: Corpus,
    private current: Results,
  ) {
    this.rowNumbers = Int32Array.from(corpus.rows, rowCounter(corpus));
  }

  get results(): Readonly<Results> {
    return this.current;
  }

  update(change: Partial<Results>): void {
    this.current = { ...this.current, ...change };
    this.observationsByLevel.clear();
  }

  items(level: Level): Items {
    const items = this.itemsByLevel.get(level) ?? new Items(this.corpus, level);
    this.itemsByLevel.set(level, items);
    return items;
  }

  observations(level: Level): Observations {
    const observations =
      this.observationsByLevel.get(level) ?? this.items(level).observe(this.current.scores);
    this.observationsByLevel.set(level, observations);
    return observations;
  }

  /** The table's own columns, then the dominant topic if one was fitted. */
  get columns(): string[] {
    const { topics } = this.current;
    return topics ? [...this.corpus.columns, topics.name] : this.corpus.columns;
  }

  cellsOf(row: number): string[] {
    const { topics } = this.current;
    const cells = this.corpus.rows[row];
    return topics ? [...cells, topics.labels[topics.topicOf[row]] ?? ''] : cells;
  }

  /** For each column, the value that all of an item's rows have, or null if they differ. */
  sharedCells(level: Level, item: number): (string | null)[] {
    const [first, ...others] = this.items(level)
      .rowsOf(item)
      .map((row) => this.cellsOf(row));
    return first.map((cell, column) =>
      others.every((cells) => cells[column] === cell) ? cell : null,
    );
  }

  /** One cell for each row. */
  column(name: string): string[] {
    const index = this.columns.indexOf(name);
    if (index < 0) throw new InputError(`Column "${name}" is not in ${this.corpus.name}.`);
    return this.corpus.rows.map((_, row) => this.cellsOf(row)[index]);
  }
}
