import type { Job } from '../jobs/job';
import type { TopicModel } from '../topics/model';
import type { Method } from '../topics/settings';
import type { TopicPool } from '../topics/tasks';
import type { WindowSize } from '../topics/windows';
import { evaluatePairs, type Evaluation } from './evaluation';
import { streamPairs } from './extraction';
import { prepareJudge, type JudgingOptions } from './judging';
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
export const TRIAL_PAIRS = 20_000;
/** The window at which the paper varies the number of topics. */
export const TOPIC_TRIAL_WINDOW = 15;

/** Judges one sample of the pairs at one window, by both rules, against their labels. */
export async function runTrials(
  pool: TopicPool,
  model: TopicModel,
  { corpus, groups, labelsOf }: PairSet,
  { window: size, acrossDocuments }: Omit<JudgingOptions, 'rule'>,
  job: Job = {},
): Promise<Trial[]> {
  const pairs = [...streamPairs(groups, TRIAL_PAIRS)];
  const options = { window: size, acrossDocuments, rule: RULES[0] };
  const judge = await prepareJudge(pool, model, corpus, pairs, options, job);
  const known = pairs.map(([a, b]) => ({
    overlap: wordOverlap(corpus.text[a], corpus.text[b]),
    labels: labelsOf(a, b),
  }));
  const { method, topics } = model.settings;
  return RULES.map((rule) => {
    const cases = pairs.map(([a, b], index) => Object.assign(judge(a, b, rule), known[index]));
    return { method, topics, window: size, rule, evaluation: evaluatePairs(cases) };
  });
}
