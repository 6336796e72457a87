import { histogram } from '../stats/histogram';
import { NOTES, PENDING, scoreAt, type Scores } from './corpus';
import type { Level } from './observations';
import type { Project, TopicColumn } from './project';
import { summarise, type Summary } from './summary';

/** What the page needs to know of a project, whose rows stay in the worker. */
export interface Overview {
  name: string;
  warnings: string[];
  columns: string[];
  textColumn: string;
  documentColumn: string | null;
  topics: Pick<TopicColumn, 'name' | 'method'> | null;
  model: { id: string; name: string; parent: string | null };
  counts: Record<Level, number>;
  /** Sentences that have yet to go through the model. */
  pending: number;
  /** Sentences that cannot be scored, by reason. */
  unscored: [note: string, count: number][];
  summary: Summary;
  histogram: number[];
}

export function overviewOf(project: Project): Overview {
  const { columns, corpus } = project;
  const { model, scores, topics } = project.results;
  const byNote = NOTES.map(() => 0);
  for (const note of scores.note) byNote[note]++;
  return {
    name: corpus.name,
    warnings: corpus.warnings,
    columns,
    textColumn: columns[corpus.textColumn],
    documentColumn: corpus.documentColumn === null ? null : columns[corpus.documentColumn],
    topics: topics && { name: topics.name, method: topics.method },
    model: { id: model.id, name: model.name, parent: model.parent },
    counts: {
      sentence: scores.note.length,
      row: corpus.rows.length,
      document: project.items('document').count,
    },
    pending: byNote[PENDING],
    unscored: NOTES.flatMap((note, index): Overview['unscored'] =>
      note && index !== PENDING && byNote[index] > 0 ? [[note, byNote[index]]] : [],
    ),
    summary: summarise(eachScore(scores)),
    histogram: histogram(scores.specificity),
  };
}

/** One at a time: this runs again and again while scores arrive, and a list would pile up. */
function* eachScore(scores: Scores): Generator<ReturnType<typeof scoreAt>> {
  for (const sentence of scores.note.keys()) yield scoreAt(scores, sentence);
}
