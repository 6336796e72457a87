import type { SentenceScore } from '../specificity/score';
import { FILLERS, FUNCTION_WORDS, PLACEHOLDERS } from '../text/word-lists';
import { findWords } from '../topics/words';

export type Side = 'a' | 'b';

export interface Direction {
  specificityA: number | null;
  specificityB: number | null;
  /** Null for "no clear direction", and where a side has no score. */
  moreSpecific: Side | null;
  /** The words that give a detail which the other side lacks. */
  detailsA: string[];
  detailsB: string[];
  /** Why there is no score, if there is none. */
  note: SentenceScore['note'];
}

/** Words that name a whole class or only link two others: "a person", "made of", "in colour". */
const GENERAL_WORDS = new Set(
  `person persons people individual group animal animals creature object item place area location
  vehicle food instrument tool device equipment structure clothes clothing outside outdoors make
  makes made making use uses used using full colour color coloured colored beside next`.split(
    /\s+/,
  ),
);
const COURTESIES = new Set(
  'please thanks thank sorry sure right alright fine course hello hi bye goodbye'.split(' '),
);
const NO_DETAIL = [FUNCTION_WORDS, FILLERS, PLACEHOLDERS, GENERAL_WORDS, COURTESIES];

/** What one more detail is worth on the specificity scale, and the lead that earns an arrow. */
const DETAIL_WORTH = 0.2;
const CLEAR_LEAD = 0.12;

/** Crude, but all it must do is match "slicing" with "sliced". */
function stem(word: string): string {
  return word.replace(/(?<=...)(?:ation|ing|ed|en|es|s|ly|y)$/, '').replace(/(.)\1$|e$/, '$1');
}

function detailsByStem(text: string): Map<string, string> {
  const words = findWords(text)
    .filter(({ form }) => !form.endsWith("n't"))
    .map(({ form }) => form.replace(/'.*/, ''))
    // A contraction that was split at its apostrophe leaves "m" or "ll" behind.
    .filter((word) => !NO_DETAIL.some((list) => list.has(word) || list.has(`'${word}`)));
  return new Map(words.map((word) => [stem(word), word]));
}

/** Which side says more: the difference of the scores, plus the details that only one side has. */
export function findDirection(
  a: string,
  b: string,
  scoreA: SentenceScore,
  scoreB: SentenceScore,
): Direction {
  const scores = { specificityA: scoreA.specificity, specificityB: scoreB.specificity };
  if (scoreA.specificity === null || scoreB.specificity === null) {
    const note = scoreA.note || scoreB.note;
    return { ...scores, moreSpecific: null, detailsA: [], detailsB: [], note };
  }
  const [inA, inB] = [a, b].map(detailsByStem);
  const detailsA = [...inA].filter(([key]) => !inB.has(key)).map(([, word]) => word);
  const detailsB = [...inB].filter(([key]) => !inA.has(key)).map(([, word]) => word);
  const lead =
    scoreA.specificity - scoreB.specificity + DETAIL_WORTH * (detailsA.length - detailsB.length);
  const leader = lead > 0 ? 'a' : 'b';
  const moreSpecific = Math.abs(lead) > CLEAR_LEAD ? leader : null;
  return { ...scores, moreSpecific, detailsA, detailsB, note: '' };
}

/** The baseline for `findDirection`. */
export function longerSide(a: string, b: string): Side | null {
  const lead = findWords(a).length - findWords(b).length;
  if (lead === 0) return null;
  return lead > 0 ? 'a' : 'b';
}

export type ScoreSentences = (sentences: string[]) => Promise<SentenceScore[]>;

/** With fewer sentences than this, each one's language is judged by itself. */
const ENOUGH_FOR_A_LANGUAGE = 20;

/**
 * Scores each distinct sentence once, and returns a function that gives the direction of any two.
 * A short foreign line can pass for English, so a set that is mostly foreign gets no scores at all.
 */
export async function directionFinder(
  sentences: Iterable<string>,
  score: ScoreSentences,
): Promise<(a: string, b: string) => Direction> {
  const distinct = [...new Set(sentences)];
  let scores = await score(distinct);
  const foreign = scores.filter(({ note }) => note === 'not English').length;
  if (scores.length >= ENOUGH_FOR_A_LANGUAGE && foreign > scores.length / 2) {
    scores = scores.map(({ words }) => ({ specificity: null, words, note: 'not English' }));
  }
  const places = new Map(distinct.map((sentence, place) => [sentence, place]));
  return (a, b) => findDirection(a, b, scores[places.get(a)!], scores[places.get(b)!]);
}
