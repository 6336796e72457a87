import { FEATURE_LABELS, FEATURE_NAMES, type FeatureName } from '../text/features';
import { BLANK_TOKEN, type Lexicon } from '../text/lexicon';
import { findTokens } from '../text/tokens';
import { Kind, type Sentence } from '../text/words';
import { exampleOf, scaleFeatures, type Example } from './examples';
import type { Model } from './model';
import { LEAST_EFFECT, type Explanation, type FeatureEffect } from './score';
import type { Scorer } from './scorer';
import { scoreSentences } from './scoring';

/** Features that mean something to a writer, and do not repeat each other. */
const EXPLAINED_FEATURES: FeatureName[] = [
  'logTokens',
  'logContentWords',
  'logNumbers',
  'logNames',
  'logRareWords',
  'logConcreteness',
  'logVaguePronouns',
  'logEmptyWords',
  'stopShare',
  'subjectiveShare',
  'connectives',
];
const NOTABLE_DEVIATION = 0.4;
const FEATURES_SHOWN = 4;
/** Masking costs the square of the length, so only the start of a huge sentence is explained. */
const MASKED_TOKENS = 128_000;

/**
 * Why a sentence has its score, measured on the model. Each word in turn is replaced by a blank
 * and not removed, so the length stays and a word gets credit only for what it says.
 */
export async function explain(
  scorer: Scorer,
  model: Model,
  sentence: string,
): Promise<Explanation> {
  const [score] = await scoreSentences(scorer, model, [sentence]);
  const { specificity } = score;
  if (specificity === null) return { score, words: [], features: [] };
  const effectsOf = async (altered: Example[]): Promise<number[]> =>
    Array.from(await scorer.score(model, altered), (other) => specificity - other);

  const { words, tokens, spans } = findWords(scorer.embedding.lexicon, sentence);
  const example = exampleOf({ words, tokens });
  const masked = spans.slice(0, MASKED_TOKENS / tokens.length);
  const wordEffects = await effectsOf(
    masked.map(({ first, last }) =>
      exampleOf({ words, tokens: [...tokens].fill(BLANK_TOKEN, first, last + 1) }),
    ),
  );

  const notable = notableFeatures(example, model);
  const featureEffects = await effectsOf(
    notable.map(({ name }) => {
      const index = FEATURE_NAMES.indexOf(name as FeatureName);
      return { ...example, features: example.features.with(index, model.scaling.means[index]) };
    }),
  );

  return {
    score,
    words: masked.map(({ from, to, vague }, index) => ({
      from,
      to,
      text: sentence.slice(from, to),
      effect: wordEffects[index],
      vague,
    })),
    features: notable
      .map((feature, index) => ({ ...feature, effect: featureEffects[index] }))
      .filter(({ effect }) => Math.abs(effect) >= LEAST_EFFECT)
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
      .slice(0, FEATURES_SHOWN),
  };
}

/** A word as the writer sees it: its offsets, and its tokens, of which "don't" has two. */
type WordSpan = Record<'from' | 'to' | 'first' | 'last', number> & { vague: boolean };

function findWords(lexicon: Lexicon, sentence: string): Sentence & { spans: WordSpan[] } {
  const { texts, starts, ends } = findTokens(sentence);
  const { words, tokens } = lexicon.read(texts);
  const spans: WordSpan[] = [];
  tokens.forEach((token, index) => {
    if (words.kind[token] === Kind.mark) return;
    const previous = spans.at(-1);
    const vague = Boolean(words.empty[token] || words.vaguePronoun[token]);
    if (previous?.to === starts[index]) Object.assign(previous, { to: ends[index], last: index });
    else spans.push({ from: starts[index], to: ends[index], first: index, last: index, vague });
  });
  return { words, tokens, spans };
}

function notableFeatures(example: Example, model: Model): Omit<FeatureEffect, 'effect'>[] {
  const deviations = scaleFeatures(example, model.scaling);
  return EXPLAINED_FEATURES.map((name) => {
    const index = FEATURE_NAMES.indexOf(name);
    const raw = example.features[index];
    const value = Number((name.startsWith('log') ? Math.expm1(raw) : raw).toFixed(2));
    return { name, label: FEATURE_LABELS[name], value, deviation: deviations[index] };
  }).filter(({ deviation }) => Math.abs(deviation) >= NOTABLE_DEVIATION);
}
