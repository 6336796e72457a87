import { cohensKappa, countAnswers, emptyConfusion, type Confusion } from '../stats/kappa';
import type { LabelLevel } from './corpus';
import type { Side } from './direction';
import { correctedErrorRate, dependentCaught, errorRate, size } from './error-rate';
import type { Judgement, Verdict } from './verdict';

/** What is known about a pair beside its text. */
export interface Labels {
  /** Whether the two sides have the same label. */
  topic?: boolean;
  subtopic?: boolean;
  /** A person's judgement that the pair holds only in some contexts. */
  dependent?: boolean;
  moreSpecific?: Side;
}

export interface Case extends Pick<Judgement, 'verdict' | 'guess'> {
  overlap: number;
  moreSpecific?: Side | null;
  longer?: Side | null;
  labels: Labels;
}

/** The topic verdict and its three baselines. */
export const JUDGES = ['topics', 'allSame', 'allDifferent', 'overlap'] as const;
export type Judge = (typeof JUDGES)[number];

/** The overlap baseline calls a pair the same when it shares half of its words. */
const OVERLAP_THRESHOLD = 0.5;

/** A measure is null where the labels for it are missing, or leave it undefined. */
export interface Measures {
  kappa: Record<LabelLevel, number | null>;
  errorRate: number | null;
  correctedErrorRate: number | null;
  dependentCaught: number | null;
}

export interface Evaluation {
  pairs: number;
  verdicts: Record<Verdict, number>;
  /** How many pairs have each label. */
  labelled: Record<keyof Labels, number>;
  measures: Record<Judge, Measures>;
  /** A pair with no direction counts half, for the arrow and for the longer side alike. */
  direction: { accuracy: number | null; longerSide: number | null; arrows: number };
}

type Tally = Record<LabelLevel | 'dependent', Confusion> & {
  /** Errors that the topic labels make too, at every level that they have. */
  unavoidable: number;
};

function saysSame(judge: Judge, { guess, overlap }: Case): boolean {
  if (judge === 'topics') return guess === 'same';
  return judge === 'overlap' ? overlap >= OVERLAP_THRESHOLD : judge === 'allSame';
}

function count(tally: Tally, same: boolean, { topic, subtopic, dependent }: Labels): void {
  if (topic !== undefined) countAnswers(tally.topic, same, topic);
  if (subtopic !== undefined) countAnswers(tally.subtopic, same, subtopic);
  if (dependent === undefined) return;
  countAnswers(tally.dependent, same, !dependent);
  const labelsErr = topic === dependent && (subtopic ?? topic) === dependent;
  if (same === dependent && labelsErr) tally.unavoidable++;
}

function measure({ topic, subtopic, dependent, unavoidable }: Tally): Measures {
  const judged = size(dependent) > 0;
  return {
    kappa: { topic: cohensKappa(topic), subtopic: cohensKappa(subtopic) },
    errorRate: judged ? errorRate(dependent) : null,
    correctedErrorRate:
      judged && size(topic) > 0 ? correctedErrorRate(dependent, unavoidable) : null,
    dependentCaught: dependentCaught(dependent),
  };
}

function credit(chosen: Side | null | undefined, right: Side): number {
  return chosen ? Number(chosen === right) : 0.5;
}

/** Measures verdicts and arrows against the labels, in one pass. `unsure` counts as its guess. */
export function evaluatePairs(cases: Iterable<Case>): Evaluation {
  const verdicts = { same: 0, different: 0, unsure: 0 };
  const tallies = JUDGES.map((): Tally => ({
    topic: emptyConfusion(),
    subtopic: emptyConfusion(),
    dependent: emptyConfusion(),
    unavoidable: 0,
  }));
  const direction = { labelled: 0, right: 0, longerRight: 0, arrows: 0 };
  for (const pair of cases) {
    verdicts[pair.verdict]++;
    JUDGES.forEach((judge, index) => count(tallies[index], saysSame(judge, pair), pair.labels));
    if (pair.moreSpecific) direction.arrows++;
    if (!pair.labels.moreSpecific) continue;
    direction.labelled++;
    direction.right += credit(pair.moreSpecific, pair.labels.moreSpecific);
    direction.longerRight += credit(pair.longer, pair.labels.moreSpecific);
  }

  const [topics, allSame, allDifferent, overlap] = tallies.map(measure);
  const share = (right: number): number | null =>
    direction.labelled > 0 ? right / direction.labelled : null;
  return {
    pairs: verdicts.same + verdicts.different + verdicts.unsure,
    verdicts,
    labelled: {
      topic: size(tallies[0].topic),
      subtopic: size(tallies[0].subtopic),
      dependent: size(tallies[0].dependent),
      moreSpecific: direction.labelled,
    },
    measures: { topics, allSame, allDifferent, overlap },
    direction: {
      accuracy: share(direction.right),
      longerSide: share(direction.longerRight),
      arrows: direction.arrows,
    },
  };
}
