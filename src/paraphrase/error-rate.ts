import type { Confusion } from '../stats/kappa';

/*
 * The paper's measures against people's judgements. In each confusion the first answer is the
 * method's "same context" and the second is people's "independent", so that
 *
 *   Sdep = firstOnly (dependent, judged same)    Dindep = secondOnly (independent, judged different)
 */

export function size({ both, firstOnly, secondOnly, neither }: Confusion): number {
  return both + firstOnly + secondOnly + neither;
}

/** (Dindep + Sdep) / n */
export function errorRate(confusion: Confusion): number {
  return (confusion.secondOnly + confusion.firstOnly) / size(confusion);
}

/** (Dindep + Sdep − C) / (n − C), where C counts the errors that topic alone cannot avoid. */
export function correctedErrorRate(confusion: Confusion, unavoidable: number): number | null {
  const rest = size(confusion) - unavoidable;
  return rest > 0 ? (confusion.secondOnly + confusion.firstOnly - unavoidable) / rest : null;
}

/** The share of the dependent pairs that were judged different. */
export function dependentCaught({ firstOnly, neither }: Confusion): number | null {
  return firstOnly + neither > 0 ? neither / (firstOnly + neither) : null;
}
