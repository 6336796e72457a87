/** How often two judges gave each pair of yes-or-no answers. */
export interface Confusion {
  both: number;
  firstOnly: number;
  secondOnly: number;
  neither: number;
}

export function emptyConfusion(): Confusion {
  return { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };
}

export function countAnswers(confusion: Confusion, first: boolean, second: boolean): void {
  if (first) confusion[second ? 'both' : 'firstOnly']++;
  else confusion[second ? 'secondOnly' : 'neither']++;
}

/**
 * Cohen's kappa, (observed − chance) / (1 − chance): 0 for chance agreement, 1 for perfect. Null
 * where chance alone makes the judges agree, as when both always say yes.
 */
export function cohensKappa({ both, firstOnly, secondOnly, neither }: Confusion): number | null {
  const disagreementByChance =
    (both + firstOnly) * (firstOnly + neither) + (both + secondOnly) * (secondOnly + neither);
  if (disagreementByChance === 0) return null;
  return (2 * (both * neither - firstOnly * secondOnly)) / disagreementByChance;
}
