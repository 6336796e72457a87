import type { Agreement } from '../../specificity/evaluation';
import type { Interval } from '../../stats/bootstrap';

/** 1 or −1 if the whole interval lies on that side of zero, and otherwise 0. */
function side({ low, high }: Interval): number {
  return low > 0 ? 1 : high < 0 ? -1 : 0;
}

/** What the ratings show of a new model, claiming only what the paired intervals support. */
export function verdictOf(change: Agreement): string {
  const findings = [
    ['orders the sentences worse', '', 'orders the sentences better'][side(change.spearman) + 1],
    ['is closer to the ratings', '', 'is further from the ratings'][side(change.mae) + 1],
  ].filter(Boolean);
  if (findings.length === 0) {
    return 'These ratings cannot tell the two models apart. More ratings would narrow the intervals.';
  }
  const agree = side(change.spearman) !== side(change.mae);
  return `The new model ${findings.join(agree ? ' and ' : ' but ')}.`;
}
