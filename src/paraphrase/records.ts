import type { Job } from '../jobs/job';
import type { TopicModel } from '../topics/model';
import type { TopicPool } from '../topics/tasks';
import { directionFinder, longerSide, type Direction, type ScoreSentences } from './direction';
import type { Case } from './evaluation';
import { streamPairs, type RowPair } from './extraction';
import { prepareJudge, type JudgingOptions } from './judging';
import type { PairSet } from './pair-set';
import type { Judgement } from './verdict';
import { compareWording, type Wording } from './wording';

/** All that is known of one pair of rows. */
export interface PairRecord extends Judgement, Case {
  rows: RowPair;
  wording: Wording;
  direction?: Direction;
}

interface RecordOptions extends JudgingOptions {
  /** With more pairs than this, a uniform sample of this size is taken. */
  maxPairs?: number;
  seed?: number;
  /** Left out, no direction is given. */
  score?: ScoreSentences;
}

/** Pairs of wordings recur, and so their comparisons are kept, up to this many. */
const REMEMBERED = 50_000;

/** Does the inference, then returns the pairs' records as a stream that costs little more. */
export async function judgePairs(
  pool: TopicPool,
  model: TopicModel,
  set: PairSet,
  options: RecordOptions,
  job: Job = {},
): Promise<Iterable<PairRecord>> {
  const { corpus, groups, labelsOf } = set;
  const sentences = groups.flat(2).map((row) => corpus.text[row]);
  const [judge, direct] = await Promise.all([
    prepareJudge(pool, model, set, options, job),
    options.score && directionFinder(sentences, options.score),
  ]);

  const compared = new Map<string, Omit<PairRecord, keyof Judgement | 'rows' | 'labels'>>();
  function* records(): Generator<PairRecord> {
    for (const rows of streamPairs(groups, options.maxPairs, options.seed)) {
      const [a, b] = rows.map((row) => corpus.text[row]);
      const key = `${a.length} ${a}${b}`;
      let texts = compared.get(key);
      if (!texts) {
        const wording = compareWording(a, b);
        const direction = direct?.(a, b);
        const { moreSpecific } = direction ?? {};
        texts = {
          wording,
          overlap: wording.overlap,
          direction,
          moreSpecific,
          longer: longerSide(a, b),
        };
        if (compared.size >= REMEMBERED) compared.clear();
        compared.set(key, texts);
      }
      yield Object.assign(judge(...rows, options.rule), texts, { rows, labels: labelsOf(...rows) });
    }
  }
  return { [Symbol.iterator]: records };
}
