import { histogram } from '../stats/histogram';
import { mean } from '../stats/moments';
import { applyCut, checkFilter } from './filter';
import { entryOf, type Entry } from './listing';
import type { Project } from './project';
import type { FilterSettings } from './settings';

const EXAMPLES = 5;

export interface FilterSide {
  count: number;
  /** How many of them have no score. */
  unscored: number;
  meanSpecificity: number;
  meanWords: number;
  histogram: number[];
  /** The items closest to the cut, which show best whether it lies in the right place. */
  borderline: Entry[];
}

export type FilterResult = Record<'kept' | 'removed', FilterSide>;

export function partition(
  project: Project,
  filter: FilterSettings,
): Record<'kept' | 'removed', number[]> {
  checkFilter(filter);
  const isKept = applyCut(measuresOf(project, filter), filter);
  const all = [...isKept.keys()];
  return { kept: all.filter((item) => isKept[item]), removed: all.filter((item) => !isKept[item]) };
}

export function previewFilter(project: Project, filter: FilterSettings): FilterResult {
  const { level } = filter;
  const { specificity, words } = project.observations(level);
  const measures = measuresOf(project, filter);
  const side = (items: number[], direction: 1 | -1): FilterSide => {
    const scores = items.map((item) => specificity[item]).filter(Number.isFinite);
    return {
      count: items.length,
      unscored: items.length - scores.length,
      meanSpecificity: mean(scores),
      meanWords: mean(items.map((item) => words[item])),
      histogram: histogram(scores),
      borderline: items
        .filter((item) => !Number.isNaN(measures[item]))
        .sort((a, b) => direction * (measures[a] - measures[b]))
        .slice(0, EXAMPLES)
        .map((item) => entryOf(project, { level, column: null }, item)),
    };
  };
  const { kept, removed } = partition(project, filter);
  return { kept: side(kept, 1), removed: side(removed, -1) };
}

function measuresOf(project: Project, { level, remove }: FilterSettings): ArrayLike<number> {
  const { specificity, words } = project.observations(level);
  return remove === 'general' ? specificity : words;
}
