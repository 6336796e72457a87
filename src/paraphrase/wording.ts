import { findForms, findWords, type Word } from '../topics/words';
import { negationChanged } from './negation';
import { numberChanged } from './numbers';

export interface Wording {
  /** The words of each sentence that the other lacks. */
  onlyInA: Word[];
  onlyInB: Word[];
  overlap: number;
  negationChanged: boolean;
  numberChanged: boolean;
}

function formsOf(text: string): Set<string> {
  return new Set(findForms(text));
}

/** The distinct words in both sentences, as a share of those in either (Jaccard). */
export function wordOverlap(a: string, b: string): number {
  if (a.trim() === b.trim()) return 1;
  const [inA, inB] = [a, b].map(formsOf);
  const shared = [...inA].filter((form) => inB.has(form)).length;
  return shared && shared / (inA.size + inB.size - shared);
}

export function compareWording(a: string, b: string): Wording {
  const [inA, inB] = [a, b].map(formsOf);
  return {
    onlyInA: findWords(a).filter((word) => !inB.has(word.form)),
    onlyInB: findWords(b).filter((word) => !inA.has(word.form)),
    overlap: wordOverlap(a, b),
    negationChanged: negationChanged(a, b),
    numberChanged: numberChanged(a, b),
  };
}
