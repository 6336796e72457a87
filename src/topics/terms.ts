import { checkpoints, type Job } from '../jobs/job';
import { packBags, type Bags } from './bags';
import { findForms } from './words';

/** Some documents, each written in the numbers of its terms. */
export interface Terms {
  /** In the order of their first use. */
  terms: string[];
  documents: Bags;
}

const CLITIC = /'(?:s|d|m|ll|re|ve)$/;

/** What a word is counted as: "hotel's" as "hotel". */
export function termOf(form: string): string {
  return form.includes("'") ? form.replace(CLITIC, '') : form;
}

export async function readTerms(texts: readonly string[], job: Job = {}): Promise<Terms> {
  const checkpoint = checkpoints(job.signal);
  const numbers = new Map<string, number>();
  const numberOf = (term: string): number =>
    numbers.get(term) ?? numbers.set(term, numbers.size).size - 1;
  const documents: number[][] = [];
  for (const text of texts) {
    await checkpoint();
    documents.push(findForms(text).map((form) => numberOf(termOf(form))));
  }
  return { terms: [...numbers.keys()], documents: packBags(documents) };
}
