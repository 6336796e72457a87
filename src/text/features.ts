import { Kind, type Sentence } from './words';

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

/** The word table holds shares as bytes. */
const WHOLE = 255;
const STRONG_SENTIMENT = 3;

/** The features of a sentence of at least one token, in the order of `FEATURE_NAMES`. */
export function measureFeatures(sentence: Sentence): number[] {
  const all = tally(sentence);
  const content = tallyContent(sentence);
  const tokens = sentence.tokens.length;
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

/** Flags are added and not tested, because the processor cannot guess a word. */
function tally({ words, tokens }: Sentence): Tally {
  const sums = new Tally();
  // A capital says little where a sentence begins, and one cell may hold several sentences.
  let opening = 1;
  for (const token of tokens) {
    const kind = words.kind[token];
    if (kind >= Kind.mark) {
      sums.marks += Number(kind === Kind.mark);
      opening |= words.endsSentence[token];
      continue;
    }
    sums.words++;
    sums.numbers += Number(kind === Kind.number);
    sums.stopWords += Number(kind === Kind.stop);
    if (words.capitalised[token] && kind === Kind.content) {
      sums.names += Number(!opening || words.properness[token] > WHOLE / 2);
    }
    sums.connectives += words.connective[token];
    sums.polar += Number(words.sentiment[token] > 0);
    sums.subjective += Number(words.sentiment[token] >= STRONG_SENTIMENT);
    sums.vaguePronouns += words.vaguePronoun[token];
    sums.emptyWords += words.empty[token];
    sums.capitals += words.capitals[token];
    sums.letters += words.length[token];
    sums.familiarity += words.familiarity[token] / WHOLE;
    sums.imageability += words.imageability[token] / WHOLE;
    const idf = words.idf[token];
    sums.idf += idf;
    if (idf < sums.minimumIdf) sums.minimumIdf = idf;
    if (idf > sums.maximumIdf) sums.maximumIdf = idf;
    opening = 0;
  }
  return sums;
}

type ContentTally = Record<
  'words' | 'surprisal' | 'idf' | 'rare' | 'concreteness' | 'properness',
  number
>;

/** Sums over the distinct content words and numbers: saying a thing twice adds nothing. */
function tallyContent({ words, tokens }: Sentence): ContentTally {
  const sums = { words: 0, surprisal: 0, idf: 0, rare: 0, concreteness: 0, properness: 0 };
  const seen: number[] = [];
  for (const token of tokens) {
    if (words.kind[token] > Kind.number || seen.includes(words.term[token])) continue;
    seen.push(words.term[token]);
    sums.words++;
    sums.surprisal += words.surprisal[token];
    sums.idf += words.idf[token];
    sums.concreteness += (words.concreteness[token] / WHOLE) ** 2;
    sums.properness += (words.properness[token] / WHOLE) ** 2;
    sums.rare += words.rare[token];
  }
  return sums;
}
