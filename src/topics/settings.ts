import { InputError } from '../errors';
import { ENGLISH_STOP_WORDS } from './stop-words';

export const METHODS = ['lda', 'plsi'] as const;
export type Method = (typeof METHODS)[number];
export const METHOD_NAMES: Record<Method, string> = { lda: 'LDA', plsi: 'pLSI' };

export interface VocabularySettings {
  stopWords: readonly string[];
  /** Words used fewer times are dropped. Null means 2, or 1 in a very small corpus. */
  minimumCount: number | null;
  /**
   * Common words spread evenly over a larger share of the documents are dropped. Null means 0.25,
   * or 0.05 where the stop list is not in the corpus's language.
   */
  maximumShare: number | null;
}

export interface TopicSettings extends VocabularySettings {
  method: Method;
  topics: number;
  /** Gibbs sweeps for LDA, EM steps for pLSI. */
  sweeps: number;
  /** Independent fits from different random starts. Verdicts are checked against all of them. */
  chains: number;
  seed: number;
}

export const DEFAULT_SWEEPS: Record<Method, number> = { lda: 300, plsi: 100 };

export const LIMITS = {
  topics: [2, 500],
  sweeps: [1, 100_000],
  chains: [1, 16],
  seed: [0, Number.MAX_SAFE_INTEGER],
  minimumCount: [1, 1_000_000],
} as const;

/** The most counts in a model, or in one chain's table of documents: 400 MB of floats. */
export const LARGEST_TABLE = 100_000_000;

/** Fills in the defaults, and refuses what cannot be fitted. */
export function topicSettings(chosen: Partial<TopicSettings> = {}): TopicSettings {
  const method = chosen.method ?? 'lda';
  if (!METHODS.includes(method)) throw new InputError('The method must be lda or plsi.');
  const settings = {
    method,
    topics: chosen.topics ?? 20,
    sweeps: chosen.sweeps ?? DEFAULT_SWEEPS[method],
    chains: chosen.chains ?? 4,
    seed: chosen.seed ?? 1,
    stopWords: chosen.stopWords ?? ENGLISH_STOP_WORDS,
    minimumCount: chosen.minimumCount ?? null,
    maximumShare: chosen.maximumShare ?? null,
  };
  for (const [name, [least, most]] of Object.entries(LIMITS)) {
    const value = settings[name as keyof typeof LIMITS];
    if (value === null || (Number.isInteger(value) && value >= least && value <= most)) continue;
    const inWords = name === 'minimumCount' ? 'minimum count' : name;
    throw new InputError(
      `Set ${inWords} to a whole number from ${least} to ${most}, not ${value}.`,
    );
  }
  if (
    settings.maximumShare !== null &&
    !(settings.maximumShare > 0 && settings.maximumShare <= 1)
  ) {
    throw new InputError(
      `Set the maximum share above 0 and up to 1, not ${settings.maximumShare}.`,
    );
  }
  return settings;
}
