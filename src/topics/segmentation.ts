import { packBags } from './bags';
import { findBoundaries } from './boundaries';
import type { TopicModel } from './model';
import { knownWords } from './vocabulary';

/** A document's lines, each with the name of the segment that it truly belongs to. */
export interface SegmentedDocument {
  lines: readonly string[];
  segments: readonly string[];
}

/**
 * Pk (Beeferman, Berger and Lafferty 1999): how often two lines k apart are wrongly put in one
 * segment, or wrongly in two. k is half of the mean length of the true segments.
 */
export function pk(length: number, truth: readonly number[], found: readonly number[]): number {
  const k = Math.max(1, Math.round(length / (truth.length + 1) / 2));
  let errors = 0;
  for (let line = 0; line + k < length; line++) {
    const parts = (boundary: number): boolean => boundary > line && boundary <= line + k;
    if (truth.some(parts) !== found.some(parts)) errors++;
  }
  return errors / (length - k);
}

/** The mean Pk of the detected boundaries, beside that of finding none. Lower is better. */
export function evaluateBoundaries(
  { vocabulary, chains }: TopicModel,
  documents: readonly SegmentedDocument[],
): { pk: number; noBoundaries: number } {
  const tested = documents.filter(({ lines }) => lines.length > 1);
  const mean = { pk: 0, noBoundaries: 0 };
  for (const { lines, segments } of tested) {
    const truth = [...lines.keys()].filter(
      (line) => line > 0 && segments[line] !== segments[line - 1],
    );
    const found = findBoundaries(
      chains,
      packBags(lines.map((line) => knownWords(vocabulary, line))),
    );
    mean.pk += pk(lines.length, truth, found) / tested.length;
    mean.noBoundaries += pk(lines.length, truth, []) / tested.length;
  }
  return mean;
}
