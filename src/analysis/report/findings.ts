import type { Comparison, Difference } from '../comparison';
import type { DialogueFindings } from '../conversation';
import type { FilterResult } from '../filtering';
import type { GroupChoice } from '../groups';
import type { Overview } from '../overview';
import type { FilterSettings } from '../settings';

/** What a report tells. A part is null if the user has not done it. */
export interface Findings {
  /** Of Particulars. */
  version: string;
  overview: Overview;
  groups: (GroupChoice & { comparison: Comparison; difference: Difference | null }) | null;
  filter: (FilterSettings & FilterResult) | null;
  dialogue: DialogueFindings | null;
}
