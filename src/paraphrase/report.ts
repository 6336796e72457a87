import type { Cell } from '../corpus/write';
import type { Word } from '../topics/words';
import type { Direction } from './direction';
import type { Wording } from './wording';

/* The columns that every export of pairs has, from the app and from the command line. */

/** Their cells spell `true` or `false`. */
export const FLAG_COLUMNS = ['negationChanged', 'numberChanged'];

export const FINDING_COLUMNS = [
  'cosine',
  'overlap',
  'onlyInA',
  'onlyInB',
  ...FLAG_COLUMNS,
  'specificityA',
  'specificityB',
  'moreSpecific',
  'directionNote',
];

export function rounded(value: number | null | undefined): number | null {
  return typeof value === 'number' ? Math.round(value * 1e4) / 1e4 : null;
}

export function findingCells(
  cosine: number | null,
  wording: Wording,
  direction?: Direction,
): Cell[] {
  const listed = (words: Word[]): string => words.map((word) => word.form).join(' ');
  return [
    rounded(cosine),
    rounded(wording.overlap),
    listed(wording.onlyInA),
    listed(wording.onlyInB),
    String(wording.negationChanged),
    String(wording.numberChanged),
    rounded(direction?.specificityA),
    rounded(direction?.specificityB),
    direction?.moreSpecific ?? null,
    direction?.moreSpecific ? '' : direction?.note || 'no clear direction',
  ];
}
