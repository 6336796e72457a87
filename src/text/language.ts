import { FOREIGN_WORDS, SHARED_SPELLINGS } from './word-lists';

/** What one word says about the language of its sentence. */
export type Evidence =
  'english grammar' | 'english' | 'foreign' | 'other script' | 'unfamiliar' | 'neutral';

/** One Greek letter is a symbol. Two letters of another script, or one Chinese one, are a word. */
const OTHER_SCRIPT = /(?:(?!\p{Script=Latin})\p{L}\p{M}*){2}|\p{Script=Han}/u;
/** Beyond these ranks, the word table holds common words of other languages too. */
const SURELY_ENGLISH = { short: 3000, long: 25_000 };

/** @param rank The word's place in the word table, if it has one. */
export function evidenceOf(token: string, isStopWord: boolean, rank = Infinity): Evidence {
  const key = token.toLowerCase();
  if (OTHER_SCRIPT.test(key)) return 'other script';
  if (!/^'?\p{L}./u.test(key) || SHARED_SPELLINGS.has(key)) return 'neutral';
  if (isStopWord) return 'english grammar';
  if (FOREIGN_WORDS.has(key)) return 'foreign';

  const isAscii = /^[ -~]+$/.test(key);
  if (isAscii && rank <= SURELY_ENGLISH[key.length > 3 ? 'long' : 'short']) return 'english';
  if (key !== token) return 'neutral'; // It may be a name.
  if (rank < Infinity) return isAscii ? 'neutral' : 'unfamiliar';
  return isAscii ? 'unfamiliar' : 'foreign';
}

/**
 * Weighs the evidence of a sentence's words. It errs toward English, so that slang, names and
 * quoted phrases keep their scores; a foreign sentence of a few words can pass.
 */
export function looksEnglish(sentence: readonly { language: Evidence; length: number }[]): boolean {
  let hasGrammar = false;
  let english = 0;
  let foreign = 0;
  let unfamiliar = 0;
  for (const { language, length } of sentence) {
    hasGrammar ||= language === 'english grammar';
    if (language === 'english' || language === 'english grammar') english++;
    else if (language === 'unfamiliar') unfamiliar++;
    else if (language === 'foreign') foreign++;
    // Chinese, Japanese and Thai have no spaces, so one token can be a whole clause.
    else if (language === 'other script') foreign += Math.max(1, length / 4);
  }
  if (foreign === 0) return unfamiliar < 4 * (english + 1);
  // Languages share nouns ("train", "minutes") far more than they share function words.
  if (!hasGrammar && foreign >= Math.max(3, english)) return false;
  return foreign + unfamiliar / 2 <= english * 2;
}
