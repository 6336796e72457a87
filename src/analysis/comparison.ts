import type { Job } from '../jobs/job';
import { histogram } from '../stats/histogram';
import { mean, standardDeviation } from '../stats/moments';
import type { Axis, Grouping } from './grouping';
import type { Observations } from './observations';
import { regress, type Regression } from './regression';
import { DocumentSums, type Estimate } from './resampling';
import { GENERAL_BELOW } from './summary';

/** More groups than this cannot be read in a chart, so only the largest are described. */
const MOST_GROUPS_SHOWN = 40;
/** With fewer documents than this, a bootstrap interval is known to be too narrow. */
export const FEW_DOCUMENTS = 10;

export interface GroupSize {
  label: string;
  /** Scored observations. */
  count: number;
  documents: number;
}

export interface GroupFigures extends GroupSize {
  mean: Estimate;
  spread: number;
  generalShare: number;
  meanWords: number;
  /** The share of the group's scores in each of 20 equal bins from 0 to 1. */
  distribution: number[];
  /** Its mean place on the axis, if there is one. */
  position: number | null;
}

export interface Trend extends Regression, Omit<Axis, 'positions'> {}

export interface Comparison {
  /** The largest groups, in the grouping's order. */
  groups: GroupFigures[];
  /** Every group that has a score. */
  labels: string[];
  /** Scored observations that belong to no group. */
  leftOut: number;
  trend: Trend | null;
}

/** The slopes are the first group's mean minus the second's. */
export interface Difference extends Regression {
  groups: [GroupSize, GroupSize];
}

/** Here a grouping has one entry for each observation. */
export async function compareGroups(
  observations: Observations,
  grouping: Grouping,
  job?: Job,
): Promise<Comparison> {
  const members = scoredMembers(observations, grouping);
  const present = [...grouping.labels.keys()].filter((group) => members[group].length > 0);
  const largest = present
    .toSorted((a, b) => members[b].length - members[a].length)
    .slice(0, MOST_GROUPS_SHOWN)
    .sort((a, b) => a - b);
  const groups: GroupFigures[] = [];
  for (const group of largest) {
    groups.push(await describeGroup(observations, grouping, group, members[group], job));
  }
  const { specificity } = observations;
  return {
    groups,
    labels: present.map((group) => grouping.labels[group]),
    leftOut: grouping.groupOf.filter((group, index) => group < 0 && specificity[index] >= 0).length,
    trend:
      grouping.axis && groups.length > 1 ? await trend(observations, grouping.axis, job) : null,
  };
}

export async function compareTwo(
  observations: Observations,
  grouping: Grouping,
  labels: readonly [string, string],
  job?: Job,
): Promise<Difference> {
  const members = scoredMembers(observations, grouping);
  const isFirst = new Float64Array(grouping.groupOf.length).fill(NaN);
  const [first, second] = labels.map((label, side): GroupSize => {
    const indices = members[grouping.labels.indexOf(label)] ?? [];
    for (const index of indices) isFirst[index] = 1 - side;
    const documents = new Set(indices.map((index) => observations.documentOf[index])).size;
    return { label, count: indices.length, documents };
  });
  const regression = await regress(observations, isFirst, job);
  if (Math.min(first.documents, second.documents) < 2) {
    // A group's only document is in every resample, so its own variation would go unseen.
    for (const { slope, size } of [regression.raw, regression.adjusted]) {
      slope.interval = size.interval = null;
    }
  }
  return { groups: [first, second], ...regression };
}

function scoredMembers({ specificity }: Observations, { labels, groupOf }: Grouping): number[][] {
  const members = labels.map((): number[] => []);
  groupOf.forEach((group, index) => {
    if (group >= 0 && !Number.isNaN(specificity[index])) members[group].push(index);
  });
  return members;
}

async function describeGroup(
  { specificity, words, documentOf }: Observations,
  { labels, axis }: Grouping,
  group: number,
  members: number[],
  job?: Job,
): Promise<GroupFigures> {
  const scores = members.map((index) => specificity[index]);
  const sums = new DocumentSums(2);
  for (const index of members) sums.add(documentOf[index], [1, specificity[index]]);
  const [groupMean] = await sums.estimate(([count, total]) => [total / count], job);
  return {
    label: labels[group],
    count: members.length,
    documents: sums.documents,
    mean: groupMean,
    spread: standardDeviation(scores),
    generalShare: scores.filter((score) => score < GENERAL_BELOW).length / scores.length,
    meanWords: mean(members.map((index) => words[index])),
    distribution: histogram(scores).map((count) => count / scores.length),
    position: axis ? mean(members.map((index) => axis.positions[index])) : null,
  };
}

async function trend(observations: Observations, axis: Axis, job?: Job): Promise<Trend> {
  // Centred, or the squares of values such as timestamps would swallow their differences.
  const centre = mean(axis.positions.filter(Number.isFinite));
  const centred = axis.positions.map((position) => position - centre);
  return {
    kind: axis.kind,
    assumption: axis.assumption,
    ...(await regress(observations, centred, job)),
  };
}
