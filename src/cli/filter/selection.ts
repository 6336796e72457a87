import { filterAtEqualSize, type Measures } from '../../analysis/dialogue';
import { applyCut, type Cut } from '../../analysis/filter';
import { counted, whole } from '../../analysis/wording';
import type { FilterFlags } from '../commands/filter';
import { inform, warn } from '../terminal';

/** Applies the flags to measured items, all at once or a batch at a time, and keeps the tally. */
export class Selection {
  private seen = 0;
  private kept = 0;
  private droppedUnscored = 0;

  /** With no cut, the two filters are those of the paper, at equal size. */
  constructor(
    private readonly flags: Pick<FilterFlags, 'remove' | 'shortBelow'>,
    private readonly cut?: Cut,
  ) {}

  /** Whether an item's fate depends on that item alone. */
  get canStream(): boolean {
    return this.cut ? this.cut.by === 'threshold' : this.flags.remove === 'short';
  }

  select<Item extends Measures>(items: Item[]): Item[] {
    const { remove = 'general', shortBelow } = this.flags;
    const isGeneral = remove === 'general';
    const measures = items.map(({ specificity, words }) =>
      isGeneral ? (specificity ?? NaN) : words,
    );
    const isKept = this.cut
      ? applyCut(measures, this.cut)
      : filterAtEqualSize(items, shortBelow)[remove];
    const kept = items.filter((_, index) => isKept[index]);
    this.seen += items.length;
    this.kept += kept.length;
    this.droppedUnscored += measures.filter(
      (measure, index) => Number.isNaN(measure) && !isKept[index],
    ).length;
    return kept;
  }

  report(noun: string, modelId?: string): void {
    if (this.droppedUnscored > 0) {
      warn(
        `removed ${counted(this.droppedUnscored, noun)} with no score (no text, not English or too long).`,
      );
    }
    inform(
      `Kept ${whole(this.kept)} of ${counted(this.seen, noun)}${modelId ? `, by model ${modelId}` : ''}.`,
    );
  }
}
