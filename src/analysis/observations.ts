/** What is counted: each sentence, or each row or document by the mean of its sentences. */
export const LEVELS = ['sentence', 'row', 'document'] as const;
export type Level = (typeof LEVELS)[number];

/** The sentences, rows or documents of a corpus, one entry in each array for each of them. */
export interface Observations {
  /** NaN where there is no score. */
  specificity: Float64Array;
  words: Int32Array;
  /** The document that it belongs to, which is what intervals resample. */
  documentOf: Int32Array;
}
