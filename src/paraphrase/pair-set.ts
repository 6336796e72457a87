import { arrangeCorpus, haveSameLabel, type Corpus, type CorpusColumns } from './corpus';
import type { Labels } from './evaluation';
import { extractPairs, type Group } from './extraction';
import { placePairs, type PairColumns } from './pair-table';

/** The user's data: a corpus to extract pairs from, or a table that lists them. */
export type PairData = { corpus: CorpusColumns } | { table: PairColumns };

/** Pairs of rows of a corpus, wherever they came from. */
export interface PairSet {
  source: 'pivot' | 'recurrence' | 'table';
  corpus: Corpus;
  groups: Group[];
  pairCount: number;
  labelsOf: (a: number, b: number) => Labels;
}

export function findPairs(data: PairData, documentRows?: number): PairSet {
  if ('table' in data) return placePairs(data.table);
  const corpus = arrangeCorpus(data.corpus, documentRows);
  return {
    ...extractPairs(corpus),
    corpus,
    labelsOf: (a, b) => ({
      topic: haveSameLabel(corpus, 'topic', a, b),
      subtopic: haveSameLabel(corpus, 'subtopic', a, b),
    }),
  };
}

/** What to change if no pairs were found, and otherwise null. */
export function whyNoPairs({ source, pairCount }: PairSet): string | null {
  if (pairCount > 0) return null;
  return source === 'pivot'
    ? 'No pairs were found: no two different sentences have an identical translation. Check the ' +
        'translation column, use a larger corpus, or leave the translation out to compare ' +
        'sentences that recur.'
    : 'No pairs were found: there are no translations, and no sentence recurs in two documents. ' +
        'Add or choose a translation column, check the document column, or give a table of ' +
        'pairs with the columns a and b.';
}
