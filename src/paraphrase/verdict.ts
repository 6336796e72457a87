import { topTopic } from '../topics/inference';
import type { WindowReading } from '../topics/windows';

export const RULES = ['cosine', 'top'] as const;
/** Same context if the mixtures' cosine reaches a threshold, or if their top topics are equal. */
export type Rule = (typeof RULES)[number];

export const VERDICTS = ['same', 'different', 'unsure'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const COSINE_THRESHOLD = 0.5;
export const FEWEST_KNOWN_WORDS = 3;
/** In text of another language or subject, the few words that a model knows are accidents. */
export const MOST_UNKNOWN_PER_KNOWN = 5;
/** The share of the chains that must agree with a verdict. */
const CONSENSUS = 0.75;

export interface Judgement {
  verdict: Verdict;
  /** The verdict or, where that is `unsure`, the likelier answer. */
  guess: 'same' | 'different';
  /** Why it is `unsure`. */
  note: '' | 'no context' | 'too few known words' | 'repeated inference disagrees';
  /** The mean over the chains. Null if a window has no known word, and so no topics. */
  cosine: number | null;
  /** Each chain's cosine, and how many chains came to the guess by themselves. */
  cosines: number[];
  agreeing: number;
}

function cosineOf(a: Float32Array, b: Float32Array): number {
  let product = 0;
  let squaresA = 0;
  let squaresB = 0;
  for (let topic = 0; topic < a.length; topic++) {
    product += a[topic] * b[topic];
    squaresA += a[topic] * a[topic];
    squaresB += b[topic] * b[topic];
  }
  return Math.min(1, product / Math.sqrt(squaresA * squaresB));
}

function isReadable({ knownWords, unknownWords }: WindowReading): boolean {
  return knownWords >= FEWEST_KNOWN_WORDS && unknownWords <= MOST_UNKNOWN_PER_KNOWN * knownWords;
}

/** Whether two windows are about the same topics. Swapping them changes nothing. */
export function judge(a: WindowReading, b: WindowReading, rule: Rule): Judgement {
  const known = Math.min(a.knownWords, b.knownWords);
  let note: Judgement['note'] = isReadable(a) && isReadable(b) ? '' : 'too few known words';
  if (!a.hasContext || !b.hasContext) note = 'no context';
  if (known === 0) {
    return { verdict: 'unsure', guess: 'different', note, cosine: null, cosines: [], agreeing: 0 };
  }
  const chains = a.mixtures.length;
  const cosines = a.mixtures.map((mixture, chain) => cosineOf(mixture, b.mixtures[chain]));
  const cosine = cosines.reduce((sum, value) => sum + value) / chains;
  const votes = a.mixtures.filter((mixture, chain) =>
    rule === 'top'
      ? topTopic(mixture) === topTopic(b.mixtures[chain])
      : cosines[chain] >= COSINE_THRESHOLD,
  ).length;

  // The top-topic rule goes by the majority of the chains, and by the cosine in a tie.
  const isSame =
    rule === 'top' && 2 * votes !== chains ? 2 * votes > chains : cosine >= COSINE_THRESHOLD;
  const guess = isSame ? 'same' : 'different';
  const agreeing = isSame ? votes : chains - votes;
  if (agreeing < CONSENSUS * chains) note ||= 'repeated inference disagrees';
  return { verdict: note ? 'unsure' : guess, guess, note, cosine, cosines, agreeing };
}
