import * as v from 'valibot';
import { OPTIONAL_CORPUS_COLUMNS } from '../paraphrase/columns';
import type { PairData } from '../paraphrase/pair-set';
import { OPTIONAL_PAIR_COLUMNS } from '../paraphrase/pair-table';
import { RULES } from '../paraphrase/verdict';
import { METHODS } from '../topics/settings';
import { SavedRecord, type RecordFormat } from './record';

/*
 * The work of the Paraphrases view, in three records that do not depend on one another, so that
 * a keystroke does not rewrite a corpus. docs/formats/paraphrase-records.md describes them.
 */

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const cells = v.array(v.string());
const areEqualInLength = (columns: Record<string, readonly string[] | undefined>): boolean =>
  new Set(Object.values(columns).flatMap((column) => column?.length ?? [])).size === 1;

const Data: v.GenericSchema<unknown, PairData> = v.pipe(
  v.union([
    v.object({
      corpus: v.object({
        text: cells,
        ...v.entriesFromList(OPTIONAL_CORPUS_COLUMNS, v.optional(cells)),
      }),
    }),
    v.object({
      table: v.object({
        a: cells,
        b: cells,
        ...v.entriesFromList(OPTIONAL_PAIR_COLUMNS, v.optional(cells)),
      }),
    }),
  ]),
  v.check((data) => areEqualInLength('corpus' in data ? data.corpus : data.table)),
);

const TypedSide = v.object({ before: v.string(), sentence: v.string(), after: v.string() });

const Notes = v.object({
  tab: v.picklist(['pair', 'corpus']),
  typed: v.object({ a: TypedSide, b: TypedSide }),
  /** The key of a pair of wordings, and whether the user marked it as dependent. */
  marks: v.array(v.tuple([v.string(), v.boolean()])),
  method: v.picklist(METHODS),
  judging: v.object({
    window: v.union([v.literal('auto'), count]),
    rule: v.picklist(RULES),
    acrossDocuments: v.boolean(),
  }),
});

const Dataset = v.object({
  name: v.string(),
  isSample: v.boolean(),
  data: Data,
  documentRows: v.optional(count),
  /** Null until a model has been fitted or chosen for this data. */
  judgedBy: v.nullable(v.picklist(['own', 'bundled'])),
});

const CurvePoint = v.object({ chain: v.number(), sweep: v.number(), logLikelihood: v.number() });
const Fits = v.array(v.object({ file: v.instance(Uint8Array), curve: v.array(CurvePoint) }));

export type TypedSide = v.InferOutput<typeof TypedSide>;
export type Notes = v.InferOutput<typeof Notes>;
export type Dataset = v.InferOutput<typeof Dataset>;
export type CurvePoint = v.InferOutput<typeof CurvePoint>;
export type Fits = v.InferOutput<typeof Fits>;

export const NOTES_FORMAT: RecordFormat<Notes> = {
  label: 'The saved work on paraphrases',
  version: 1,
  schema: Notes,
};
export const DATASET_FORMAT: RecordFormat<Dataset> = {
  label: 'The saved paraphrase corpus',
  version: 1,
  schema: Dataset,
};
export const FITS_FORMAT: RecordFormat<Fits> = {
  label: 'The saved topic model',
  version: 1,
  schema: Fits,
};

export const savedNotes = new SavedRecord('topics', 'notes', NOTES_FORMAT);
export const savedDataset = new SavedRecord('topics', 'dataset', DATASET_FORMAT);
export const savedFits = new SavedRecord('topics', 'fits', FITS_FORMAT);
