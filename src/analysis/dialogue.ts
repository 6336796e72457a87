import { mean, sum } from '../stats/moments';
import { Random } from '../stats/random';
import { diversity, type Diversity } from './diversity';
import { applyCut, SHORT_BELOW } from './filter';

const EXAMPLES = 6;

export interface Measures {
  specificity: number | null;
  words: number;
}

/** The measures are those of the answer, taken whole. */
export interface ScoredExchange extends Measures {
  question: string;
  answer: string;
}

export interface AnswerFigures extends Diversity {
  meanWords: number;
  meanSpecificity: number;
}

export interface FilterOutcome extends AnswerFigures {
  /** How many pairs this filter keeps and the other drops, with a seeded sample of them. */
  onlyHere: { count: number; examples: ScoredExchange[] };
}

export interface DialogueComparison {
  shortBelow: number;
  all: AnswerFigures;
  short: FilterOutcome;
  general: FilterOutcome;
}

/**
 * The two filters of Ko, Durrett and Li (2019). Remove Short drops the answers of few words.
 * Remove General drops the least specific, until it has kept as many.
 */
export function filterAtEqualSize(
  exchanges: readonly Measures[],
  shortBelow = SHORT_BELOW,
): Record<'short' | 'general', Uint8Array> {
  const words = exchanges.map(({ words }) => words);
  const short = applyCut(words, { by: 'threshold', value: shortBelow });
  const scores = exchanges.map(({ specificity }) => specificity ?? NaN);
  return { short, general: applyCut(scores, { by: 'count', value: sum(short) }) };
}

export function compareFilters(
  exchanges: readonly ScoredExchange[],
  shortBelow = SHORT_BELOW,
): DialogueComparison {
  const { short, general } = filterAtEqualSize(exchanges, shortBelow);
  const outcome = (kept: Uint8Array, keptByOther: Uint8Array): FilterOutcome => {
    const only = exchanges.filter((_, index) => kept[index] && !keptByOther[index]);
    return {
      ...describeAnswers(exchanges.filter((_, index) => kept[index])),
      onlyHere: { count: only.length, examples: new Random(1).sample(only, EXAMPLES) },
    };
  };
  return {
    shortBelow,
    all: describeAnswers(exchanges),
    short: outcome(short, general),
    general: outcome(general, short),
  };
}

function describeAnswers(exchanges: readonly ScoredExchange[]): AnswerFigures {
  return {
    ...diversity(exchanges.map(({ answer }) => answer)),
    meanWords: mean(exchanges.map(({ words }) => words)),
    meanSpecificity: mean(exchanges.flatMap(({ specificity }) => specificity ?? [])),
  };
}
