import { InputError } from '../errors';
import type { TopicModel } from '../topics/model';
import { windowReader, type WindowSize } from '../topics/windows';
import { placeInContext, type Context } from './context';
import { findDirection, type Direction, type ScoreSentences } from './direction';
import { DEFAULT_JUDGING } from './judging';
import { judge, RULES, type Judgement, type Rule } from './verdict';
import { compareWording, type Wording } from './wording';

export interface Pair {
  a: string;
  b: string;
  contextA?: Context;
  contextB?: Context;
}

export interface Comparison extends Judgement {
  wording: Wording;
  direction: Direction;
}

/** Whether two sentences are used in similar contexts, how they differ, and which says more. */
export async function comparePair(
  model: TopicModel,
  score: ScoreSentences,
  { a, b, contextA, contextB }: Pair,
  options: { window?: WindowSize; rule?: Rule } = {},
): Promise<Comparison> {
  const { window: size = DEFAULT_JUDGING.window, rule = DEFAULT_JUDGING.rule } = options;
  if (size !== 'auto' && !(Number.isInteger(size) && size >= 1)) {
    throw new InputError(`The window must be "auto" or a whole number from 1, not ${size}.`);
  }
  if (!RULES.includes(rule)) throw new InputError('The rule must be "cosine" or "top".');
  const [readingA, readingB] = [placeInContext(a, contextA), placeInContext(b, contextB)].map(
    ({ lines, target }) => windowReader(model, lines)(target, size),
  );
  const [scoreA, scoreB] = await score([a, b]);
  return {
    ...judge(readingA, readingB, rule),
    wording: compareWording(a, b),
    direction: findDirection(a, b, scoreA, scoreB),
  };
}
