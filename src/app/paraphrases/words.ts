import type { Rule, Verdict } from '../../paraphrase/verdict';

/* How the view words the engine's terms. A verdict is about use, and never says "interchangeable". */

export const VERDICT_WORDS: Record<Verdict, string> = {
  same: 'Used in similar contexts',
  different: 'Used in different contexts',
  unsure: 'Unsure',
};

export const SHORT_VERDICTS: Record<Verdict, string> = {
  same: 'Similar',
  different: 'Different',
  unsure: 'Unsure',
};

/** So that colour is not the only cue. */
export const VERDICT_SIGNS: Record<Verdict, string> = { same: '≈', different: '≠', unsure: '?' };

export const RULE_OPTIONS: { value: Rule; label: string }[] = [
  { value: 'cosine', label: 'Cosine' },
  { value: 'top', label: 'Top topic' },
];

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
