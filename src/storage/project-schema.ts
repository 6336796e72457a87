import * as v from 'valibot';
import { NOTES, type Corpus, type Scores } from '../analysis/corpus';
import { Project, type Results } from '../analysis/project';
import { SettingsSchema, type Settings } from '../analysis/settings';
import { INPUT_FORMATS } from '../corpus/table';
import { damaged } from '../formats/container';
import { decodeModel, encodeModel } from '../specificity/model-file';

/** Of the project file and of the records in the browser, which hold the same three parts. */
export const PROJECT_VERSION = 1;

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const Strings = v.array(v.string());

const CorpusSchema = v.object({
  name: v.string(),
  columns: Strings,
  jsonColumns: Strings,
  rows: v.array(Strings),
  textColumn: Index,
  documentColumn: v.nullable(Index),
  files: v.array(v.object({ detected: v.object({ format: v.picklist(INPUT_FORMATS) }) })),
  warnings: Strings,
  sentenceRow: v.instance(Int32Array),
  sentenceFrom: v.instance(Int32Array),
  sentenceTo: v.instance(Int32Array),
});

const SCORES = {
  specificity: v.instance(Float64Array),
  words: v.instance(Int32Array),
  note: v.instance(Uint8Array),
};

const ProjectSchema = v.object({
  corpus: CorpusSchema,
  results: v.object({
    model: v.instance(Uint8Array),
    scores: v.object(SCORES),
    topics: v.nullable(
      v.object({
        name: v.string(),
        labels: Strings,
        method: v.string(),
        topicOf: v.instance(Int32Array),
      }),
    ),
    answers: v.nullable(
      v.object({
        ...SCORES,
        utterance: SettingsSchema.entries.dialogue.entries.utterance,
        adapted: v.nullable(v.instance(Uint8Array)),
      }),
    ),
  }),
  settings: SettingsSchema,
});

export interface OpenProject {
  project: Project;
  settings: Settings;
}

/** Models are stored as their files, which have a version and checks of their own. */
export function storedResults({ model, scores, topics, answers }: Results): object {
  return {
    model: encodeModel(model),
    scores,
    topics,
    answers: answers && { ...answers, adapted: answers.adapted && encodeModel(answers.adapted) },
  };
}

/** The one way in, from a file or from the browser's storage. */
export function restoreProject(stored: unknown, name: string): OpenProject {
  const parsed = v.safeParse(ProjectSchema, stored, { abortEarly: true });
  if (!parsed.success) {
    throw damaged(name, `"${v.getDotPath(parsed.issues[0]) ?? 'project'}" is missing or wrong`);
  }
  const { corpus, results, settings } = parsed.output;
  const { scores, topics, answers } = results;
  if (!isWhole(corpus)) throw damaged(name, 'its sentences do not fit its table');
  if (
    !areScores(scores, corpus.sentenceRow.length) ||
    (answers && !areScores(answers, answers.note.length))
  ) {
    throw damaged(name, 'its scores do not fit its sentences');
  }
  if (topics && topics.topicOf.length !== corpus.rows.length) {
    throw damaged(name, 'its topics do not fit its table');
  }
  const modelName = `The model in ${name}`;
  const project = new Project(corpus, {
    model: decodeModel(results.model, modelName),
    scores,
    topics,
    answers: answers && {
      ...answers,
      adapted: answers.adapted && decodeModel(answers.adapted, modelName),
    },
  });
  return { project, settings: withKnownColumns(settings, project.columns) };
}

function isWhole(corpus: Corpus): boolean {
  const { columns, rows, textColumn, documentColumn, sentenceRow, sentenceFrom, sentenceTo } =
    corpus;
  return (
    Math.max(textColumn, documentColumn ?? 0) < columns.length &&
    rows.every((cells) => cells.length === columns.length) &&
    sentenceRow[0] === 0 &&
    sentenceRow.at(-1) === rows.length - 1 &&
    sentenceRow.every(
      (row, index) =>
        (index === 0 || [0, 1].includes(row - sentenceRow[index - 1])) &&
        sentenceFrom[index] >= 0 &&
        sentenceFrom[index] <= sentenceTo[index] &&
        sentenceTo[index] <= rows[row]?.[textColumn].length,
    )
  );
}

function areScores({ specificity, words, note }: Scores, count: number): boolean {
  return (
    [specificity, words, note].every(({ length }) => length === count) &&
    specificity.every(
      (score, index) =>
        words[index] >= 0 &&
        note[index] < NOTES.length &&
        (NOTES[note[index]] === '' ? score >= 0 && score <= 1 : Number.isNaN(score)),
    )
  );
}

/** Settings are saved apart from results, and may name a topic column that never was saved. */
function withKnownColumns(settings: Settings, columns: string[]): Settings {
  const known = <Part extends { column: string | null }>(part: Part): Part => ({
    ...part,
    column: columns.find((column) => column === part.column) ?? null,
  });
  return { ...settings, listing: known(settings.listing), comparison: known(settings.comparison) };
}
