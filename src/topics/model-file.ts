import * as v from 'valibot';
import { messageOf } from '../errors';
import { contentId, damaged, pack, unpack, type Contents } from '../formats/container';
import type { Chain } from './chain';
import type { TopicModel } from './model';
import { LARGEST_TABLE, METHODS, topicSettings, type TopicSettings } from './settings';

// docs/formats/topic-model.md describes the layout.
const FORMAT = { kind: 'topic-model', version: 1 };
export const TOPIC_MODEL_EXTENSION = '.topics';

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

const HEADER = v.object({
  settings: v.object({
    method: v.picklist(METHODS),
    topics: v.number(),
    sweeps: v.number(),
    chains: v.number(),
    seed: v.number(),
    stopWords: v.array(v.string()),
    minimumCount: v.nullable(v.number()),
    maximumShare: v.nullable(v.number()),
  }),
  summary: v.object({
    documents: v.number(),
    tokens: v.number(),
    perplexity: v.number(),
    unigramPerplexity: v.number(),
  }),
  vocabulary: v.pipe(v.array(v.string()), v.minLength(1)),
  priors: v.array(v.object({ alpha: between(0, 1e6), beta: between(1e-9, 1e6) })),
  names: v.array(v.string()),
  credit: v.string(),
});

/** A count that no corpus reaches, and that keeps every sum finite. */
const LARGEST_COUNT = 1e12;

type Unnamed = Omit<TopicModel, 'id' | 'names' | 'credit'>;

function contentsOf(model: Unnamed, labels: object): Contents {
  const arrays: Contents['arrays'] = {};
  model.chains.forEach(({ counts }, index) => {
    const used: number[] = [];
    counts.forEach((count, cell) => count > 0 && used.push(cell));
    arrays[`cells${index}`] = Int32Array.from(used);
    arrays[`counts${index}`] = Float32Array.from(used, (cell) => counts[cell]);
  });
  const priors = model.chains.map(({ alpha, beta }) => ({ alpha, beta }));
  const { settings, vocabulary } = model;
  return { header: { settings, vocabulary, priors, ...labels }, arrays };
}

export function topicModelId(model: Unnamed): string {
  return contentId(FORMAT, contentsOf(model, {}));
}

export function encodeTopicModel(model: TopicModel): Uint8Array<ArrayBuffer> {
  const { summary, names, credit } = model;
  return pack(FORMAT, contentsOf(model, { summary, names, credit }));
}

/** The one way in for a stored topic model. Throws a `FormatError` that names the file. */
export function decodeTopicModel(bytes: Uint8Array, fileName: string): TopicModel {
  const { header, arrays } = unpack(FORMAT, bytes, fileName);
  const parsed = v.safeParse(HEADER, header);
  if (!parsed.success) {
    throw damaged(fileName, `its ${v.getDotPath(parsed.issues[0]) ?? 'header'} is not valid`);
  }
  const { vocabulary, priors, names, summary, credit } = parsed.output;
  const settings = readSettings(parsed.output.settings, fileName);
  const { method, topics } = settings;
  const size = vocabulary.length * topics;
  if (priors.length !== settings.chains || names.length !== topics) {
    throw damaged(fileName, 'it does not hold the topics and chains that its settings name');
  }
  if (size * settings.chains > LARGEST_TABLE) throw damaged(fileName, 'its tables are too large');

  const chains = priors.map((prior, index): Chain => {
    const counts = readCounts(arrays[`cells${index}`], arrays[`counts${index}`], size);
    if (!counts) throw damaged(fileName, `the counts of chain ${index + 1} are not valid`);
    return { method, topics, counts, ...prior };
  });
  const model = { settings, summary, vocabulary, chains };
  return { ...model, id: topicModelId(model), names, credit };
}

function readSettings(stored: TopicSettings, fileName: string): TopicSettings {
  try {
    return topicSettings(stored);
  } catch (error) {
    throw damaged(fileName, `its settings cannot be right (${messageOf(error)})`);
  }
}

function readCounts(cells: unknown, values: unknown, size: number): Float32Array | null {
  if (!(cells instanceof Int32Array && values instanceof Float32Array)) return null;
  if (cells.length === 0 || cells.length !== values.length) return null;
  if (!cells.every((cell) => cell >= 0 && cell < size)) return null;
  if (!values.every((value) => value > 0 && value < LARGEST_COUNT)) return null;
  const counts = new Float32Array(size);
  cells.forEach((cell, index) => (counts[cell] = values[index]));
  return counts;
}
