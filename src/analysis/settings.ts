import * as v from 'valibot';
import { SHORT_BELOW } from './filter';
import { LEVELS } from './observations';

const Level = v.picklist(LEVELS);
const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What the user has chosen in a project. Columns go by name. */
export const SettingsSchema = v.object({
  tab: v.picklist(['read', 'compare', 'filter', 'dialogue']),
  listing: v.object({
    level: Level,
    search: v.string(),
    /** The brushed bins of the histogram, both included. */
    bins: v.nullable(v.object({ first: Index, last: Index })),
    /** One of the table's own columns, shown beside the text. */
    column: v.nullable(v.string()),
    sortBy: v.picklist([
      'position',
      'text',
      'column',
      'mean',
      'words',
      'weightedMean',
      'spread',
      'generalShare',
    ]),
    descending: v.boolean(),
  }),
  comparison: v.object({
    level: Level,
    column: v.nullable(v.string()),
    /** Takes each date or number as a group, where the default would be a trend. */
    byValue: v.boolean(),
    pair: v.nullable(v.tuple([v.string(), v.string()])),
  }),
  /** Null until the user has filtered, so that a report describes only what was done. */
  filter: v.nullable(
    v.object({
      level: Level,
      remove: v.picklist(['general', 'short']),
      by: v.picklist(['threshold', 'percentile', 'count']),
      value: v.number(),
    }),
  ),
  dialogue: v.object({
    /** Whole rows are turns; subtitles are taken sentence by sentence. */
    utterance: v.picklist(['row', 'sentence']),
    shortBelow: Index,
    adapt: v.boolean(),
  }),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
export type ListingSettings = Settings['listing'];
export type ComparisonSettings = Settings['comparison'];
export type FilterSettings = NonNullable<Settings['filter']>;
export type DialogueSettings = Settings['dialogue'];

export function initialSettings(column: string | null, hasTimes: boolean): Settings {
  return {
    tab: 'read',
    listing: {
      level: 'sentence',
      search: '',
      bins: null,
      column,
      sortBy: 'position',
      descending: false,
    },
    comparison: { level: 'sentence', column, byValue: false, pair: null },
    filter: null,
    dialogue: { utterance: hasTimes ? 'sentence' : 'row', shortBelow: SHORT_BELOW, adapt: false },
  };
}
