import type { Job } from '../jobs/job';
import { fitTopics } from '../topics/fit';
import type { TopicModel } from '../topics/model';
import { METHODS, type Method } from '../topics/settings';
import { shareOut, type TopicPool } from '../topics/tasks';
import { PAPER_WINDOWS, type WindowSize } from '../topics/windows';
import { documentTexts } from './corpus';
import { evaluatePairs, type Evaluation } from './evaluation';
import { streamPairs } from './extraction';
import { prepareJudge, type JudgingOptions, type PairJudge } from './judging';
import type { PairSet } from './pair-set';
import { RULES, type Rule } from './verdict';
import { wordOverlap } from './wording';

/** One cell of the paper's experiments. */
export interface Trial {
  method: Method;
  topics: number;
  window: WindowSize;
  rule: Rule;
  evaluation: Evaluation;
}

/** Enough to put the sampling error of kappa near .01. */
const TRIAL_PAIRS = 20_000;
/** The window at which the paper varies the number of topics. */
export const TOPIC_TRIAL_WINDOW = 15;

/** Measures the verdicts on a sample of the pairs against their labels. */
export function evaluateSample(
  { corpus, groups, labelsOf }: PairSet,
  judge: PairJudge,
  rule: Rule,
): Evaluation {
  const cases = Array.from(streamPairs(groups, TRIAL_PAIRS), ([a, b]) => {
    const { verdict, guess } = judge(a, b, rule);
    const overlap = wordOverlap(corpus.text[a], corpus.text[b]);
    return { verdict, guess, overlap, labels: labelsOf(a, b) };
  });
  return evaluatePairs(cases);
}

/** Tries one model at one window, by both rules. */
export async function runTrials(
  pool: TopicPool,
  model: TopicModel,
  set: PairSet,
  options: Omit<JudgingOptions, 'rule'>,
  job: Job = {},
): Promise<Trial[]> {
  const judge = await prepareJudge(pool, model, set, options, job);
  const { method, topics } = model.settings;
  return RULES.map((rule) => {
    const evaluation = evaluateSample(set, judge, rule);
    return { method, topics, window: options.window, rule, evaluation };
  });
}

export interface Experiments {
  /** The given models at each window. */
  byWindow: Trial[];
  /** A fresh fit of each method for each number of topics. */
  byTopics: Trial[];
}

/** One chain for each of these, as in the paper, or the experiments would take minutes. */
const TOPIC_COUNTS = [3, 5, 10, 20, 50, 100];
/** Short of 1, because some documents may have no word left to count. */
const MOST_TOPICS_PER_DOCUMENT = 0.6;

/** The paper's two experiments, on a corpus with topic labels. */
export async function runExperiments(
  pool: TopicPool,
  models: TopicModel[],
  set: PairSet,
  acrossDocuments: boolean,
  { signal, onProgress }: Job = {},
): Promise<Experiments> {
  const texts = documentTexts(set.corpus);
  const counts = TOPIC_COUNTS.filter((topics) => topics <= texts.length * MOST_TOPICS_PER_DOCUMENT);
  const sizes: WindowSize[] = [...PAPER_WINDOWS, 'auto'];
  const total = models.length * sizes.length + METHODS.length * counts.length;
  let done = 0;
  const trial = async (model: TopicModel, size: WindowSize): Promise<Trial[]> => {
    const trials = await runTrials(pool, model, set, { window: size, acrossDocuments }, { signal });
    onProgress?.({ done: ++done, total });
    return trials;
  };

  const byWindow: Trial[] = [];
  for (const model of models)
    for (const size of sizes) byWindow.push(...(await trial(model, size)));

  const { seed, stopWords, minimumCount, maximumShare } = models[0].settings;
  const shared = { seed, stopWords, minimumCount, maximumShare, chains: 1 };
  const fits = METHODS.flatMap((method) => counts.map((topics) => ({ ...shared, method, topics })));
  const byTopics = await shareOut(pool, fits, signal, async (tasks, settings) =>
    trial(await fitTopics(tasks, texts, settings, { signal }), TOPIC_TRIAL_WINDOW),
  );
  return { byWindow, byTopics: byTopics.flat() };
}
