import type { Job } from '../jobs/job';
import { fitTopics, type FitProgress } from '../topics/fit';
import type { TopicModel } from '../topics/model';
import type { TopicSettings } from '../topics/settings';
import type { TopicPool } from '../topics/tasks';
import type { WindowSize } from '../topics/windows';
import type { Occurrence } from './context';
import { documentTexts } from './corpus';
import type { Evaluation } from './evaluation';
import { evaluateSample, runExperiments, type Experiments } from './experiments';
import type { RowPair } from './extraction';
import { prepareJudge, reachOf, type JudgingOptions } from './judging';
import { listWordingPairs, type Listing } from './listing';
import { findPairs, whyNoPairs, type PairData, type PairSet } from './pair-set';
import { typicalPassages } from './typical-passages';
import { sweepWindows, type WindowSweep } from './window-sweep';

export interface Overview extends Pick<PairSet, 'source' | 'pairCount'> {
  rows: number;
  documents: number;
  /** Why there are no pairs, if there are none. Topics can still be fitted. */
  noPairs: string | null;
}

export interface Findings extends Listing {
  /** Against the data's own labels, if it has any. */
  evaluation: Evaluation;
  /** For each topic. */
  passages: string[][];
}

/** The work on one corpus or table of pairs, which `open` loads and the others then use. */
export type StudyTasks = {
  open(input: { data: PairData; documentRows?: number }): Overview;
  fit(settings: Partial<TopicSettings>, job: Job<FitProgress>): Promise<TopicModel>;
  survey(input: { model: TopicModel; options: JudgingOptions }, job: Job): Promise<Findings>;
  experiment(input: { models: TopicModel[]; across: boolean }, job: Job): Promise<Experiments>;
  locate(input: { rows: RowPair; across: boolean }): Occurrence[];
  /** For each model, the two sides. This one needs no corpus. */
  sweep(
    input: { models: TopicModel[]; sides: Occurrence[]; sizes: WindowSize[] },
    job: Job,
  ): Promise<WindowSweep[][]>;
};

/** The lines on each side of a sentence that are sent to be shown. Far more than a window takes. */
const SURROUNDINGS = 1000;

export function studyTasks(pool: TopicPool): StudyTasks {
  let set: PairSet;
  // A model arrives as a fresh copy each time. The earlier copy has its tables ready.
  let lastSwept: TopicModel[] = [];

  return {
    open({ data, documentRows }) {
      set = findPairs(data, documentRows);
      const { source, pairCount, corpus } = set;
      const size = { rows: corpus.text.length, documents: corpus.documents.length };
      return { source, pairCount, ...size, noPairs: whyNoPairs(set) };
    },

    fit: (settings, job) => fitTopics(pool, documentTexts(set.corpus), settings, job),

    async survey({ model, options }, job) {
      const opened = set;
      const judge = await prepareJudge(pool, model, opened, options, job);
      return {
        ...(await listWordingPairs(opened, judge, options.rule, job.signal)),
        evaluation: evaluateSample(opened, judge, options.rule),
        passages: await typicalPassages(model, opened.corpus, job),
      };
    },

    experiment: ({ models, across }, job) => runExperiments(pool, models, set, across, job),

    locate: ({ rows, across }) =>
      rows.map((row) => {
        const reach = reachOf(set.corpus, across)(row);
        const place = reach.indexOf(row);
        const near = reach.slice(Math.max(0, place - SURROUNDINGS), place + SURROUNDINGS + 1);
        return { lines: near.map((other) => set.corpus.text[other]), target: near.indexOf(row) };
      }),

    sweep({ models, sides, sizes }, job) {
      lastSwept = models.map((model) => lastSwept.find(({ id }) => id === model.id) ?? model);
      const sweepBoth = (model: TopicModel): Promise<WindowSweep[]> =>
        Promise.all(sides.map((side) => sweepWindows(model, side, sizes, job)));
      return Promise.all(lastSwept.map(sweepBoth));
    },
  };
}
