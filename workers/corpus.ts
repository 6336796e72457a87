import { dialogueFindings, exchangesOf, hasTimes } from '../src/analysis/conversation';
import { contextOf } from '../src/analysis/context';
import {
  pendingBatch,
  pendingScores,
  placeScores,
  splitTable,
  type Scores,
} from '../src/analysis/corpus';
import { exportRecords, type TableRequest } from '../src/analysis/exports';
import { previewFilter } from '../src/analysis/filtering';
import {
  compareByColumn,
  comparePair,
  drawForRating,
  suggestColumn,
  type GroupChoice,
} from '../src/analysis/groups';
import { entryOf, list } from '../src/analysis/listing';
import type { Level } from '../src/analysis/observations';
import { overviewOf } from '../src/analysis/overview';
import { Project, type Answers } from '../src/analysis/project';
import {
  initialSettings,
  type DialogueSettings,
  type FilterSettings,
  type ListingSettings,
  type Settings,
} from '../src/analysis/settings';
import { fitTopicColumn } from '../src/analysis/topic-column';
import { exportTable, type OutputFormat } from '../src/corpus/write';
import type { Job } from '../src/jobs/job';
import { browserAssets } from '../src/platform/browser';
import { exposeTasks } from '../src/platform/expose';
import { readPlan, type ImportPlan } from '../src/platform/import-plan';
import type { Model } from '../src/specificity/model';
import { decodeProject, encodeProject } from '../src/storage/project-file';
import type { OpenProject } from '../src/storage/project-schema';
import { SavedProject } from '../src/storage/saved-project';
import { topicTasks } from '../src/topics/tasks';

/*
 * Holds one project, so that the page never has more of it than is on screen. `create`, `load` or
 * `importFile` comes first, and closing the project ends the worker.
 */
let project: Project;
let open: OpenProject;
let saved: SavedProject;
/** The last listing, from which the page fetches the entries in view. */
let listed: ListingSettings & { order: number[] };

function hold(opened: OpenProject, record: SavedProject) {
  [open, project, saved] = [opened, opened.project, record];
  return { id: saved.id, overview: overviewOf(project), settings: open.settings };
}

/** `crypto.randomUUID` is missing from pages served without HTTPS. */
const newRecord = (): SavedProject =>
  new SavedProject(crypto.getRandomValues(new Uint32Array(2)).join('-'));

const tasks = {
  async create({ plan, model }: { plan: ImportPlan; model: Model }, job: Job) {
    const { roles, ...table } = await readPlan(plan, job);
    const corpus = await splitTable({ ...table, documentColumn: roles.document ?? null }, job);
    const results = {
      model,
      scores: pendingScores(corpus.sentenceRow.length),
      topics: null,
      answers: null,
    };
    const settings = initialSettings(suggestColumn(corpus), hasTimes(corpus));
    return hold({ project: new Project(corpus, results), settings }, newRecord());
  },
  async load(id: string) {
    const record = new SavedProject(id);
    return hold(await record.load(), record);
  },
  async importFile({ path, file }: ImportPlan['files'][number]) {
    return hold(decodeProject(new Uint8Array(await file.arrayBuffer()), path), newRecord());
  },

  saveResults: (options: { overwrite: boolean }) => saved.saveResults(open, options),
  saveSettings(settings: Settings) {
    open.settings = settings;
    return saved.saveSettings(open);
  },

  overview: () => overviewOf(project),
  model: () => project.results.model,
  pin: (model: Model) =>
    project.update({
      model,
      scores: pendingScores(project.corpus.sentenceRow.length),
      answers: null,
    }),
  pendingBatch: (from: number) => pendingBatch(project.corpus, project.results.scores, from),
  putScores(batch: { indices: number[]; scores: Scores }) {
    const { scores } = project.results;
    placeScores(scores, batch.indices, batch.scores);
    project.update({ scores });
  },

  list(listing: ListingSettings) {
    const { order, histogram } = list(project, listing);
    listed = { ...listing, order };
    return { count: order.length, histogram };
  },
  entries: ({ start, end }: { start: number; end: number }) =>
    listed.order.slice(start, end).map((item) => entryOf(project, listed, item)),
  context: ({ level, item }: { level: Level; item: number }) => contextOf(project, level, item),

  compare: (choice: GroupChoice, job: Job) => compareByColumn(project, choice, job),
  comparePair: (choice: GroupChoice & { pair: [string, string] }, job: Job) =>
    comparePair(project, choice, job),
  async fitTopics(count: number, job: Job) {
    const topics = await fitTopicColumn(project, topicTasks(browserAssets), count, job);
    project.update({ topics });
    return topics.name;
  },
  drawForRating: ({ choice, count }: { choice: GroupChoice | null; count: number }) =>
    drawForRating(project, choice, count),
  previewFilter: (filter: FilterSettings) => previewFilter(project, filter),

  countPairs: ({ utterance }: DialogueSettings) => ({
    pairs: exchangesOf(project.corpus, utterance).length,
    isTimed: hasTimes(project.corpus),
  }),
  answers: ({ utterance }: DialogueSettings) =>
    exchangesOf(project.corpus, utterance).map(({ answer }) => answer.text),
  putAnswers: (answers: Answers) => project.update({ answers }),
  dialogueFindings: (dialogue: DialogueSettings) => dialogueFindings(project, dialogue),

  exportTable: ({ format, ...request }: TableRequest & { format: OutputFormat }) =>
    exportTable(format, exportRecords(project, request)),
  exportProject: () => new Blob([encodeProject(open)]),
};

type Offered = typeof tasks;
/** Any task may be called with a job, though the quick ones ignore it. */
export type CorpusTasks = {
  [Name in keyof Offered]: (
    input: Parameters<Offered[Name]>[0],
    job: Job,
  ) => ReturnType<Offered[Name]>;
};
exposeTasks(tasks);
