import { FOREIGN_WORDS, SHARED_SPELLINGS } from './word-lists';
import type { Sentence } from './words';

/** What one word says about the language of its sentence. The two kinds of English come first. */
export const Evidence = {
  englishGrammar: 0,
  english: 1,
  neutral: 2,
  unfamiliar: 3,
  foreign: 4,
  otherScript: 5,
} as const;
export type Evidence = (typeof Evidence)[keyof typeof Evidence];

/** One Greek letter is a symbol. Two letters of another script, or one Chinese one, are a word. */
const OTHER_SCRIPT = /(?:(?!\p{Script=Latin})\p{L}\p{M}*){2}|\p{Script=Han}/u;
/** Beyond these ranks, the word table holds common words of other languages too. */
const SURELY_ENGLISH = { short: 3000, long: 25_000 };
const TWO_LETTERS = /^'?(?:[a-z]|\p{L})./u;
const ASCII = /^[ -~]+$/;

/**
 * @param key The word in lower case.
 * @param rank Its place in the word table, if it has one.
 */
export function evidenceOf(
  key: string,
  hasCapital: boolean,
  isStopWord: boolean,
  rank = Infinity,
): Evidence {
  const isAscii = ASCII.test(key);
  if (!isAscii && OTHER_SCRIPT.test(key)) return Evidence.otherScript;
  if (!TWO_LETTERS.test(key) || SHARED_SPELLINGS.has(key)) return Evidence.neutral;
  if (isStopWord) return Evidence.englishGrammar;
  if (FOREIGN_WORDS.has(key)) return Evidence.foreign;

  if (isAscii && rank <= SURELY_ENGLISH[key.length > 3 ? 'long' : 'short']) return Evidence.english;
  if (hasCapital) return Evidence.neutral; // It may be a name.
  if (rank < Infinity) return isAscii ? Evidence.neutral : Evidence.unfamiliar;
  return isAscii ? Evidence.unfamiliar : Evidence.foreign;
}

/**
 * Weighs the evidence of a sentence's words. It errs toward English, so that slang, names and
 * quoted phrases keep their scores; a foreign sentence of a few words can pass.
 */
export function looksEnglish({ words, tokens }: Sentence): boolean {
  let grammar = 0;
  let english = 0;
  let foreign = 0;
  let unfamiliar = 0;
  for (const token of tokens) {
    const evidence = words.language[token];
    grammar += Number(evidence === Evidence.englishGrammar);
    english += Number(evidence <= Evidence.english);
    unfamiliar += Number(evidence === Evidence.unfamiliar);
    if (evidence === Evidence.foreign) foreign++;
    // Chinese, Japanese and Thai have no spaces, so one token can be a whole clause.
    if (evidence === Evidence.otherScript) foreign += Math.max(1, words.length[token] / 4);
  }
  if (foreign === 0) return unfamiliar < 4 * (english + 1);
  // Languages share nouns ("train", "minutes") far more than they share function words.
  if (grammar === 0 && foreign >= Math.max(3, english)) return false;
  return foreign + unfamiliar / 2 <= english * 2;
}
