import type { Word } from './lexicon';

/** The shallow features in the order that the network takes them, each with its name in words. */
export const FEATURE_LABELS = {
  // The 14 of Ko, Durrett and Li (2019).
  tokens: 'Words and marks',
  numberShare: 'Share of numbers',
  capitalShare: 'Capital letters per word',
  markShare: 'Share of punctuation',
  wordLength: 'Word length',
  stopShare: 'Share of function words',
  connectives: 'Connectives',
  polarShare: 'Share of words with sentiment',
  subjectiveShare: 'Share of strongly subjective words',
  familiarity: 'Familiarity of the words',
  imageability: 'How easy the words are to picture',
  minimumIdf: 'Rarity of the commonest word',
  maximumIdf: 'Rarity of the rarest word',
  meanIdf: 'Average rarity of the words',
  // Added ones. Each is log(1 + x) of a count or a sum.
  logTokens: 'Length',
  logContentWords: 'Distinct content words',
  logSurprisal: 'Information in the content words',
  logIdf: 'Summed rarity of the content words',
  logNumbers: 'Numbers',
  logNames: 'Names (capitalised words)',
  logRareWords: 'Rare words',
  logVaguePronouns: 'Vague pronouns',
  logConcreteness: 'Concrete words',
  logProperness: 'Words that are usually names',
  logEmptyWords: 'Filler words',
  logPlainWords: 'Words that are not filler',
} as const;

export type FeatureName = keyof typeof FEATURE_LABELS;
export const FEATURE_NAMES = Object.keys(FEATURE_LABELS) as FeatureName[];
export const FEATURE_COUNT = FEATURE_NAMES.length;

const RARE_RANK = 10_000;
const STRONG_SENTIMENT = 3;

/** The features of a sentence of at least one token, in the order of `FEATURE_NAMES`. */
export function measureFeatures(sentence: readonly Word[]): number[] {
  const all = tally(sentence);
  const content = tallyContent(sentence);
  const tokens = sentence.length;
  const words = Math.max(all.words, 1);
  return [
    tokens,
    all.numbers / tokens,
    all.capitals / tokens,
    all.marks / tokens,
    all.letters / words,
    all.stopWords / words,
    all.connectives,
    all.polar / words,
    all.subjective / words,
    all.familiarity / words,
    all.imageability / words,
    all.words ? all.minimumIdf : 0,
    all.maximumIdf,
    all.idf / words,
    Math.log1p(tokens),
    Math.log1p(content.words),
    Math.log1p(content.surprisal),
    Math.log1p(content.idf),
    Math.log1p(all.numbers),
    Math.log1p(all.names),
    Math.log1p(content.rare),
    Math.log1p(all.vaguePronouns),
    Math.log1p(content.concreteness),
    Math.log1p(content.properness),
    Math.log1p(all.emptyWords),
    Math.log1p(all.words - all.emptyWords),
  ];
}

class Tally {
  words = 0;
  marks = 0;
  numbers = 0;
  stopWords = 0;
  names = 0;
  capitals = 0;
  letters = 0;
  connectives = 0;
  polar = 0;
  subjective = 0;
  vaguePronouns = 0;
  emptyWords = 0;
  familiarity = 0;
  imageability = 0;
  idf = 0;
  minimumIdf = Infinity;
  maximumIdf = 0;
}

const SENTENCE_ENDS = new Set(['.', '!', '?', ':', '...']);

function tally(sentence: readonly Word[]): Tally {
  const sums = new Tally();
  // A capital says little where a sentence begins, and one cell may hold several sentences.
  let opening = true;
  for (const word of sentence) {
    if (word.kind === 'mark') {
      sums.marks++;
      opening ||= SENTENCE_ENDS.has(word.key);
    }
    if (word.kind === 'mark' || word.kind === 'address') continue;
    sums.words++;
    if (word.kind === 'number') sums.numbers++;
    if (word.kind === 'stop') sums.stopWords++;
    if (word.kind === 'content' && word.capitalised && (!opening || word.properness > 0.5))
      sums.names++;
    if (word.connective) sums.connectives++;
    if (word.sentiment > 0) sums.polar++;
    if (word.sentiment >= STRONG_SENTIMENT) sums.subjective++;
    if (word.vaguePronoun) sums.vaguePronouns++;
    if (word.empty) sums.emptyWords++;
    sums.capitals += word.capitals;
    sums.letters += word.length;
    sums.familiarity += word.familiarity;
    sums.imageability += word.imageability;
    sums.idf += word.idf;
    if (word.idf < sums.minimumIdf) sums.minimumIdf = word.idf;
    if (word.idf > sums.maximumIdf) sums.maximumIdf = word.idf;
    opening = false;
  }
  return sums;
}

type ContentTally = Record<
  'words' | 'surprisal' | 'idf' | 'rare' | 'concreteness' | 'properness',
  number
>;

/** Sums over the distinct content words and numbers: saying a thing twice adds nothing. */
function tallyContent(sentence: readonly Word[]): ContentTally {
  const sums = { words: 0, surprisal: 0, idf: 0, rare: 0, concreteness: 0, properness: 0 };
  const seen: Word[] = [];
  for (const word of sentence) {
    if (word.kind !== 'content' && word.kind !== 'number') continue;
    if (seen.some(({ row, key }) => row === word.row && key === word.key)) continue;
    seen.push(word);
    sums.words++;
    sums.surprisal += word.surprisal;
    sums.idf += word.idf;
    sums.concreteness += word.concreteness ** 2;
    sums.properness += word.properness ** 2;
    if (word.rank > RARE_RANK) sums.rare++;
  }
  return sums;
}
