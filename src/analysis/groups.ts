import { FILE_COLUMN } from '../corpus/merge';
import type { Job } from '../jobs/job';
import { Random } from '../stats/random';
import { compareGroups, compareTwo, type Comparison, type Difference } from './comparison';
import { sentenceText, type TextTable } from './corpus';
import { groupByValue, groupCells, type Grouping } from './grouping';
import type { Project } from './project';
import { drawEvenly } from './sampling';
import type { ComparisonSettings } from './settings';

export type GroupChoice = Omit<ComparisonSettings, 'pair' | 'column'> & { column: string };

/** A document whose rows lie in several groups belongs to none. */
function groupItems(project: Project, { level, column, byValue }: GroupChoice): Grouping {
  const items = project.items(level);
  const { labels, groupOf, axis } = (byValue ? groupByValue : groupCells)(project.column(column));
  const all = [...Array(items.count).keys()];
  const groups = all.map((item) => items.sharedValue(item, (row) => groupOf[row]) ?? -1);
  return {
    labels,
    groupOf: Int32Array.from(groups),
    axis: axis && {
      ...axis,
      positions: Float64Array.from(all, (item) =>
        groups[item] < 0 ? NaN : axis.positions[items.firstRowOf(item)],
      ),
    },
  };
}

export function compareByColumn(
  project: Project,
  choice: GroupChoice,
  job?: Job,
): Promise<Comparison> {
  return compareGroups(project.observations(choice.level), groupItems(project, choice), job);
}

export function comparePair(
  project: Project,
  choice: GroupChoice & { pair: [string, string] },
  job?: Job,
): Promise<Difference> {
  const grouping = groupItems(project, choice);
  return compareTwo(project.observations(choice.level), grouping, choice.pair, job);
}

/** The chosen pair if both of its groups exist, or else the first and last of those described. */
export function pairOf(
  { labels, groups }: Comparison,
  chosen: ComparisonSettings['pair'],
): [string, string] | null {
  if (chosen?.every((label) => labels.includes(label))) return chosen;
  return groups.length > 1 ? [groups[0].label, groups[groups.length - 1].label] : null;
}

/** Scored sentences for blind rating, evenly by group, each wording once. */
export function drawForRating(
  project: Project,
  choice: GroupChoice | null,
  count: number,
): string[] {
  const { specificity } = project.results.scores;
  const groupOf = choice && groupItems(project, { ...choice, level: 'sentence' }).groupOf;
  const groups = new Map<number, string[]>();
  const seen = new Set<string>();
  specificity.forEach((score, sentence) => {
    const [group, text] = [groupOf?.[sentence] ?? 0, sentenceText(project.corpus, sentence)];
    if (Number.isNaN(score) || group < 0 || seen.has(text)) return;
    seen.add(text);
    if (!groups.get(group)?.push(text)) groups.set(group, [text]);
  });
  return drawEvenly([...groups.values()], count, new Random(1));
}

const MOST_VALUES_TO_SUGGEST = 20;

/** The file, if there are several. Else the first column with a few values, each in several rows. */
export function suggestColumn({ columns, rows, files, textColumn }: TextTable): string | null {
  if (files.length > 1) return FILE_COLUMN;
  const isLabel = (index: number): boolean => {
    const values = new Set(rows.map((cells) => cells[index])).size;
    return values > 1 && values <= Math.min(MOST_VALUES_TO_SUGGEST, rows.length / 2);
  };
  return columns.find((_, index) => index !== textColumn && isLabel(index)) ?? null;
}
