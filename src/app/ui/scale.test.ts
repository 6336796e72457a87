import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bandOf, leaning, SCALE_STEPS, scaleStep } from './scale';

const tokens = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
const STEPS = Array.from({ length: SCALE_STEPS }, (_, step) => step);

describe.each([
  ['light', 1],
  ['dark', 2],
])('in the %s theme', (_, side) => {
  /** Relative luminance, as WCAG 2 defines it. */
  function luminance(token: string) {
    const hex = new RegExp(`--${token}: light-dark\\(#(\\w{6}), #(\\w{6})\\)`).exec(tokens)![side];
    const [red, green, blue] = hex
      .match(/../g)!
      .map((digits) => parseInt(digits, 16) / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function contrast(one: string, other: string) {
    const [dim, bright] = [luminance(one), luminance(other)].sort((a, b) => a - b);
    return (bright + 0.05) / (dim + 0.05);
  }

  test.each(STEPS)('text and underlines are legible on step %i', (step) => {
    expect(contrast('ink', `scale-${step}`)).toBeGreaterThanOrEqual(7);
    expect(contrast(step < 5 ? 'general' : 'specific', `scale-${step}`)).toBeGreaterThanOrEqual(3);
  });

  test('the steps deepen toward both ends, so their order shows without hue', () => {
    const depths = STEPS.map((step) => contrast('surface', `scale-${step}`));
    for (const half of [depths.slice(0, 5).reverse(), depths.slice(5)]) {
      expect(half).toEqual(half.toSorted((a, b) => a - b));
    }
  });
});

test('words, colour and underline follow the score as it is shown', () => {
  expect([bandOf(0.398), scaleStep(0.398), leaning(0.398)]).toEqual(['Fairly general', 4, '']);
  expect([bandOf(0.39), scaleStep(0.39), leaning(0.39)]).toEqual(['General', 3, 'general']);
  expect([bandOf(1), scaleStep(1), leaning(1)]).toEqual(['Very specific', 9, 'specific']);
});
