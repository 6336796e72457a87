import { binOf, histogram } from '../stats/histogram';
import { scoreAt } from './corpus';
import { readDates } from './dates';
import { readNumbers } from './grouping';
import type { ItemSummary } from './items';
import type { Level } from './observations';
import type { Project } from './project';
import type { ListingSettings } from './settings';

/** Longer than any list can show. */
const EXCERPT_LENGTH = 400;

export interface Listing {
  /** The items that match the search and the brush, in the chosen order. */
  order: number[];
  /** Of all that match the search, so that the brush does not hide the other bars. */
  histogram: number[];
}

export interface Entry extends ItemSummary {
  item: number;
  /** The number of its first row. */
  row: number;
  excerpt: string;
  /** Its value in the column shown, if its rows share one. */
  cell: string | null;
}

export function list(project: Project, settings: ListingSettings): Listing {
  const { level, bins } = settings;
  const { specificity } = project.observations(level);
  const matches = search(project, level, settings.search.trim().toLowerCase());
  const brushed = matches.filter((item) => {
    const bin = binOf(specificity[item]);
    return !bins || (bin >= bins.first && bin <= bins.last);
  });
  return {
    order: sort(project, settings, brushed),
    histogram: histogram(matches.map((item) => specificity[item])),
  };
}

export function entryOf(
  project: Project,
  { level, column }: Pick<ListingSettings, 'level' | 'column'>,
  item: number,
): Entry {
  const items = project.items(level);
  const index = project.columns.findIndex((name) => name === column);
  return {
    ...items.summaryOf(item, project.results.scores),
    item,
    row: project.rowNumbers[items.firstRowOf(item)],
    excerpt: items.textOf(item).slice(0, EXCERPT_LENGTH),
    cell: project.sharedCells(level, item)[index] ?? null,
  };
}

/** Finds part of the text, the whole of another cell (an id, say), or the reason for no score. */
function search(project: Project, level: Level, query: string): number[] {
  const items = project.items(level);
  const { scores } = project.results;
  const all = [...Array(items.count).keys()];
  if (query === '') return all;
  const isQuery = (cell: string): boolean =>
    cell.length === query.length && cell.toLowerCase() === query;
  return all.filter(
    (item) =>
      items.textOf(item).toLowerCase().includes(query) ||
      items.rowsOf(item).some((row) => project.cellsOf(row).some(isQuery)) ||
      items.sentencesOf(item).some((sentence) => isQuery(scoreAt(scores, sentence).note)),
  );
}

/** What has no value goes last in either direction, and ties keep the file's order. */
function sort(project: Project, settings: ListingSettings, found: number[]): number[] {
  const keys = sortKeys(project, settings, found);
  const direction = settings.descending ? -1 : 1;
  const isMissing = (place: number): number => Number(Number.isNaN(keys[place]));
  return [...found.keys()]
    .sort((a, b) => isMissing(a) - isMissing(b) || direction * (keys[a] - keys[b]) || a - b)
    .map((place) => found[place]);
}

function sortKeys(project: Project, settings: ListingSettings, found: number[]): ArrayLike<number> {
  const { level, sortBy, column } = settings;
  const items = project.items(level);
  if (sortBy === 'position') return found;
  if (sortBy === 'text') return alphabetical(found.map((item) => items.textOf(item)));
  if (sortBy === 'mean' || sortBy === 'words') {
    const { specificity, words } = project.observations(level);
    return found.map((item) => (sortBy === 'mean' ? specificity : words)[item]);
  }
  if (sortBy !== 'column') {
    return found.map((item) => items.summaryOf(item, project.results.scores)[sortBy] ?? NaN);
  }
  if (column === null) return found;
  const byRow = project.column(column);
  const cells = found.map((item) => items.sharedValue(item, (row) => byRow[row]) ?? '');
  const readsAll = (values: Float64Array): boolean =>
    values.every((value, place) => !Number.isNaN(value) || cells[place].trim() === '');
  return [readNumbers(cells), readDates(cells).days].find(readsAll) ?? alphabetical(cells);
}

function alphabetical(texts: string[]): number[] {
  const sorted = [...new Set(texts)].sort(new Intl.Collator('en', { numeric: true }).compare);
  const ranks = new Map(sorted.map((text, rank) => [text, text.trim() ? rank : NaN]));
  return texts.map((text) => ranks.get(text) ?? NaN);
}
