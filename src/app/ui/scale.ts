import { binOf } from '../../stats/histogram';

export const SCALE_STEPS = 10;

const BANDS = [
  { from: 0.8, words: 'Very specific' },
  { from: 0.6, words: 'Specific' },
  { from: 0.5, words: 'Fairly specific' },
  { from: 0.4, words: 'Fairly general' },
  { from: 0.2, words: 'General' },
] as const;

export type Band = (typeof BANDS)[number]['words'] | 'Very general';

/** The score as it is shown, so that a sentence marked 0.40 is never called "under 0.4". */
function shown(score: number): number {
  return Number(score.toFixed(2));
}

export function scaleStep(score: number): number {
  return binOf(shown(score), SCALE_STEPS);
}

/** The one colour that means this specificity, in either theme. Body text is legible on it. */
export function specificityColour(score: number): string {
  return `var(--scale-${scaleStep(score)})`;
}

/** The side of the scale that a score is clearly on. It decides the underline. */
export function leaning(score: number): 'general' | 'specific' | '' {
  return shown(score) < 0.4 ? 'general' : shown(score) >= 0.6 ? 'specific' : '';
}

export function bandOf(score: number): Band {
  return BANDS.find(({ from }) => shown(score) >= from)?.words ?? 'Very general';
}
