import { tokenise } from '../text/tokens';

interface Distinct {
  types: number;
  /** Types for each token, also known as distinct-1 and distinct-2. */
  perToken: number;
}

export interface Diversity {
  texts: number;
  tokens: number;
  unigrams: Distinct;
  bigrams: Distinct;
}

/** Over lower-case tokens, punctuation included. No bigram runs from one text into the next. */
export function diversity(texts: readonly string[]): Diversity {
  const unigrams = new Set<string>();
  const bigrams = new Set<string>();
  let total = 0;
  for (const text of texts) {
    const tokens = tokenise(text).map((token) => token.toLowerCase());
    total += tokens.length;
    tokens.forEach((token, index) => {
      unigrams.add(token);
      if (index > 0) bigrams.add(`${tokens[index - 1]} ${token}`);
    });
  }
  const distinct = ({ size }: Set<string>): Distinct => ({ types: size, perToken: size / total });
  return {
    texts: texts.length,
    tokens: total,
    unigrams: distinct(unigrams),
    bigrams: distinct(bigrams),
  };
}
