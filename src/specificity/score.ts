/** A sentence of more tokens than this is not scored. It is about 1,700 words. */
export const MAX_TOKENS = 2000;

export type Note = '' | 'no text' | 'not English' | 'too long';

export interface SentenceScore {
  /** From 0 (general) to 1 (specific), and null exactly when there is a note. */
  specificity: number | null;
  words: number;
  note: Note;
}

export interface ScoreOptions {
  /** Scores sentences that do not look English too, as an evaluation must. */
  anyLanguage?: boolean;
}

/** A smaller effect would be shown as 0.00. */
export const LEAST_EFFECT = 0.005;

export interface Explanation {
  score: SentenceScore;
  /** In the order of the sentence. Empty if it has no score. */
  words: WordEffect[];
  /** Features that are unusual for the model's training data and move the score, the most first. */
  features: FeatureEffect[];
}

export interface WordEffect {
  from: number;
  to: number;
  text: string;
  /** The score, less the score with this word masked. Above 0, the word raises it. */
  effect: number;
  /** It is filler, a placeholder or a vague pronoun: "really", "things", "it". */
  vague: boolean;
}

export interface FeatureEffect {
  name: string;
  label: string;
  value: number;
  /** In standard deviations from the mean of the training data. */
  deviation: number;
  /** The score, less the score with this feature at that mean. */
  effect: number;
}
