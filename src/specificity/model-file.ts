import * as v from 'valibot';
import { contentId, damaged, pack, unpack, type Contents, type Format } from '../formats/container';
import { FEATURE_COUNT } from '../text/features';
import { STATISTIC_COUNT, WEIGHT_COUNT, type Model } from './model';
import { NUMERIC_SETTINGS, REGULARISERS, type NumericSetting } from './settings';

export const MODEL_EXTENSION = '.model';

const FORMAT: Format = { kind: 'model', version: 1 };

const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const perFeature = v.pipe(v.array(finite), v.length(FEATURE_COUNT));

function floats(length: number): v.GenericSchema<Float32Array> {
  return v.custom<Float32Array>(
    (array) => array instanceof Float32Array && array.length === length && array.every(isFinite),
  );
}

const MODEL = v.object({
  id: v.string(),
  name: v.string(),
  parent: v.nullable(v.string()),
  settings: v.object({
    ...v.entriesFromList(Object.keys(NUMERIC_SETTINGS) as NumericSetting[], finite),
    regulariser: v.picklist(REGULARISERS),
  }),
  summary: v.object({
    method: v.picklist(['trained', 'adapted']),
    steps: count,
    stoppedEarly: v.boolean(),
    labelled: count,
    unlabelled: count,
    losses: v.object({ supervised: finite, consistency: finite, distribution: finite }),
    sourceHashes: v.array(count),
    ratingHashes: v.array(count),
  }),
  scaling: v.object({
    means: perFeature,
    deviations: v.pipe(
      perFeature,
      v.everyItem((deviation) => deviation > 0),
    ),
  }),
  linear: v.object({
    weights: perFeature,
    bias: finite,
    share: v.pipe(finite, v.minValue(0), v.maxValue(1)),
  }),
  weights: floats(WEIGHT_COUNT),
  statistics: floats(STATISTIC_COUNT),
});

function contents({ weights, statistics, ...header }: Model): Contents {
  return { header, arrays: { weights, statistics } };
}

function idOf(model: Model): string {
  return contentId(FORMAT, contents({ ...model, id: '', name: '' }));
}

/** Gives a new model its id. The schema puts the fields in one order, whoever made them. */
export function identify(fields: Omit<Model, 'id'>): Model {
  const model = v.parse(MODEL, { id: '', ...fields });
  return { ...model, id: idOf(model) };
}

export function encodeModel(model: Model): Uint8Array<ArrayBuffer> {
  return pack(FORMAT, contents(model));
}

/** The one way in for a stored model. Throws a `FormatError` that names the file and the cause. */
export function decodeModel(bytes: Uint8Array, fileName: string): Model {
  const { header, arrays } = unpack(FORMAT, bytes, fileName);
  const parsed = v.safeParse(MODEL, { ...(header as object), ...arrays });
  if (!parsed.success) {
    throw damaged(fileName, `its ${v.getDotPath(parsed.issues[0])} is missing or out of range`);
  }
  const model = parsed.output;
  if (idOf(model) !== model.id) throw damaged(fileName, 'its id does not match its contents');
  return model;
}
