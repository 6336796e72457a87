import { checkpoints } from '../jobs/job';
import { mean } from '../stats/moments';
import { Random } from '../stats/random';
import { countPairs, streamPairs, wordingKey, type Group, type RowPair } from './extraction';
import type { PairJudge } from './judging';
import type { PairSet } from './pair-set';
import { VERDICTS, type Judgement, type Rule, type Verdict } from './verdict';
import { wordOverlap } from './wording';

/** Two wordings, and how all the pairs of their occurrences were judged. */
export interface WordingPair {
  /** The same for the same two wordings, in any corpus and either order. */
  key: string;
  a: string;
  b: string;
  overlap: number;
  /** How many pairs of occurrences there are, and how many of them were judged. */
  pairs: number;
  judged: number;
  verdicts: Record<Verdict, number>;
  /** The commonest verdict, and the commoner guess. A tie is `unsure`, and a guess of `same`. */
  verdict: Verdict;
  guess: Judgement['guess'];
  /** The mean, where there is any. */
  cosine: number | null;
  /** Whether most of the pairs have the same label, where they have labels. */
  sameLabel: { topic?: boolean; subtopic?: boolean };
  /** A few of the pairs, with the commonest verdict first. */
  examples: RowPair[];
}

export interface Listing {
  /** The most frequent first. A table's pairs keep their order. */
  rows: WordingPair[];
  /** Pairs of occurrences whose wordings were too rare to list. */
  unlisted: number;
}

const MOST_ROWS = 50_000;
/** With more pairs than this in all, a frequent row is judged on a sample of its pairs. */
const JUDGED_IN_FULL = 300_000;
const SAMPLE_PER_ROW = 200;
const EXAMPLES_PER_VERDICT = 5;

/** The groups that make up each row of the list. */
function groupsByWording({ source, corpus, groups }: PairSet): [key: string, groups: Group[]][] {
  const keyOf = (group: Group): string =>
    JSON.stringify([group[0][0], group[1][0]].map((row) => wordingKey(corpus.text[row])).sort());
  if (source === 'table') return groups.map((group) => [keyOf(group), [group]]);
  const byKey = new Map<string, Group[]>();
  for (const group of source === 'pivot' ? pairUpWordings(groups) : groups) {
    const key = keyOf(group);
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)?.push(group);
  }
  return [...byKey].sort((first, second) => countPairs(second[1]) - countPairs(first[1]));
}

/** A translation with n wordings gives n(n − 1)/2 rows, so the rarest are dropped if need be. */
function pairUpWordings(groups: Group[]): Group[] {
  const rowsWith = (most: number): number =>
    groups.reduce((rows, { length }) => {
      const kept = Math.min(length, most);
      return rows + (kept * (kept - 1)) / 2;
    }, 0);
  let most = 256;
  while (most > 2 && rowsWith(most) > MOST_ROWS) most /= 2;
  return groups.flatMap((group) => {
    const kept = group.toSorted((first, second) => second.length - first.length).slice(0, most);
    return kept.flatMap((rows, index) => kept.slice(index + 1).map((others) => [rows, others]));
  });
}

function majority(answers: (boolean | undefined)[]): boolean | undefined {
  const given = answers.filter((answer) => answer !== undefined);
  return given.length > 0 ? 2 * given.filter(Boolean).length >= given.length : undefined;
}

function summarise(
  { corpus, labelsOf }: PairSet,
  pairs: RowPair[],
  judgements: Judgement[],
): Omit<WordingPair, 'key' | 'pairs'> {
  const byVerdict = VERDICTS.map((verdict) => ({
    verdict,
    pairs: pairs.filter((_, index) => judgements[index].verdict === verdict),
  }));
  const [same, different, unsure] = byVerdict.map((found) => found.pairs.length);
  const [first, second] = byVerdict.sort((one, other) => other.pairs.length - one.pairs.length);
  const cosines = judgements.flatMap(({ cosine }) => cosine ?? []);
  const labels = pairs.map((pair) => labelsOf(...pair));
  const [a, b] = pairs[0].map((row) => corpus.text[row]);
  return {
    a,
    b,
    overlap: wordOverlap(a, b),
    judged: pairs.length,
    verdicts: { same, different, unsure },
    verdict: first.pairs.length > second.pairs.length ? first.verdict : 'unsure',
    guess: majority(judgements.map(({ guess }) => guess === 'same')) ? 'same' : 'different',
    cosine: cosines.length > 0 ? mean(cosines) : null,
    sameLabel: {
      topic: majority(labels.map(({ topic }) => topic)),
      subtopic: majority(labels.map(({ subtopic }) => subtopic)),
    },
    examples: byVerdict.flatMap((found) => new Random(1).sample(found.pairs, EXAMPLES_PER_VERDICT)),
  };
}

/** One row for each pair of wordings. */
export async function listWordingPairs(
  set: PairSet,
  judge: PairJudge,
  rule: Rule,
  signal?: AbortSignal,
): Promise<Listing> {
  const checkpoint = checkpoints(signal);
  const limit = set.pairCount > JUDGED_IN_FULL ? SAMPLE_PER_ROW : Infinity;
  const rows: WordingPair[] = [];
  for (const [key, groups] of groupsByWording(set)) {
    await checkpoint();
    const pairs = [...streamPairs(groups, limit)];
    const judgements = pairs.map(([a, b]) => judge(a, b, rule));
    rows.push({ key, pairs: countPairs(groups), ...summarise(set, pairs, judgements) });
  }
  return { rows, unlisted: rows.reduce((left, { pairs }) => left - pairs, set.pairCount) };
}
