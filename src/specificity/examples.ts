import { mean, standardDeviation } from '../stats/moments';
import { FEATURE_NAMES, measureFeatures } from '../text/features';
import { looksEnglish } from '../text/language';
import type { Lexicon } from '../text/lexicon';
import { findTokens } from '../text/tokens';
import { Kind, type Sentence } from '../text/words';
import type { Scaling } from './model';
import { MAX_TOKENS, type Note, type ScoreOptions } from './score';

/** A sentence as the network sees it: each token's row in the word table, and its features. */
export interface Example {
  rows: number[];
  features: number[];
}

export function exampleOf(sentence: Sentence): Example {
  const { words, tokens } = sentence;
  return { rows: tokens.map((token) => words.row[token]), features: measureFeatures(sentence) };
}

/** The example, or the reason that there is none. */
export function readExample(
  lexicon: Lexicon,
  text: string,
  options?: ScoreOptions,
): Example | Exclude<Note, ''> {
  const { texts } = findTokens(text, MAX_TOKENS);
  if (texts.length > MAX_TOKENS) return 'too long';
  if (texts.length === 0) return 'no text';
  const sentence = lexicon.read(texts);
  if (options?.anyLanguage) return exampleOf(sentence);
  if (sentence.tokens.every((token) => sentence.words.kind[token] === Kind.mark)) return 'no text';
  return looksEnglish(sentence) ? exampleOf(sentence) : 'not English';
}

export function measureScaling(examples: readonly Example[]): Scaling {
  const columns = FEATURE_NAMES.map((_, index) => examples.map(({ features }) => features[index]));
  return {
    means: columns.map(mean),
    // A feature that never varies is left unscaled.
    deviations: columns.map(standardDeviation).map((spread) => (spread > 1e-6 ? spread : 1)),
  };
}

/** The network has seen nothing further from the mean than this, and should not extrapolate. */
const LARGEST_DEVIATION = 5;

export function scaleFeatures({ features }: Example, { means, deviations }: Scaling): number[] {
  return features.map((value, index) => {
    const deviation = (value - means[index]) / deviations[index];
    return Math.max(-LARGEST_DEVIATION, Math.min(LARGEST_DEVIATION, deviation));
  });
}
