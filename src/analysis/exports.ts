import type { Cell } from '../corpus/write';
import { InputError } from '../errors';
import { keptPairRecords } from './conversation';
import { scoreAt, sentenceText } from './corpus';
import type { Filter } from './filter';
import { partition } from './filtering';
import { list } from './listing';
import type { Level } from './observations';
import type { Project } from './project';
import { recordLayout, type Records } from './records';
import type { DialogueSettings, FilterSettings, ListingSettings } from './settings';

const MOST_CHARACTERS = 1e9;

export type TableRequest =
  | { of: 'all'; level: Level }
  | { of: 'listed'; listing: ListingSettings }
  | { of: 'kept' | 'removed'; filter: FilterSettings }
  | { of: 'pairs'; dialogue: DialogueSettings; remove: Filter['remove'] };

export function exportRecords(project: Project, request: TableRequest): Records {
  if (request.of === 'pairs') return keptPairRecords(project, request.dialogue, request.remove);
  if (request.of === 'all') {
    return itemRecords(project, request.level, Array(project.items(request.level).count).keys());
  }
  if (request.of === 'listed') {
    return itemRecords(project, request.listing.level, list(project, request.listing).order);
  }
  const { level } = request.filter;
  const items = partition(project, request.filter)[request.of];
  if (level !== 'document') return itemRecords(project, level, items);
  // Whoever filters documents wants their rows, not their summaries.
  const rows = items.flatMap((item) => project.items(level).rowsOf(item));
  return itemRecords(
    project,
    'row',
    rows.sort((a, b) => a - b),
  );
}

/** A document's record has the number of its first row, and the cells that its rows share. */
function itemRecords(project: Project, level: Level, chosen: Iterable<number>): Records {
  const { corpus, columns, results } = project;
  const items = project.items(level);
  const layout = recordLayout({ ...corpus, columns }, results.model.id, level !== 'sentence');
  function* records(): Generator<Cell[]> {
    let characters = 0;
    for (const item of chosen) {
      const sentences = items
        .sentencesOf(item)
        .map((index) => ({ ...scoreAt(results.scores, index), text: sentenceText(corpus, index) }))
        .filter(({ text }) => text !== '');
      const cells = project.sharedCells(level, item).map((cell) => cell ?? '');
      const [record] = layout.recordsOf(
        cells,
        project.rowNumbers[items.firstRowOf(item)],
        sentences,
      );
      for (const cell of record) characters += typeof cell === 'string' ? cell.length : 0;
      if (characters > MOST_CHARACTERS) {
        throw new InputError(
          'This table would pass 1 GB, more than a browser can hold. Export rows, which do not repeat their text for each sentence, or use the command line.',
        );
      }
      yield record;
    }
  }
  return { columns: layout.columns, jsonColumns: layout.jsonColumns, rows: records() };
}
