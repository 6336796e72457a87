import { create } from 'zustand';
import { InputError } from '../../errors';
import { browserAssets } from '../../platform/browser';
import { savedFits, type CurvePoint } from '../../storage/paraphrases';
import { loadBundledTopicModel } from '../../topics/bundled';
import type { TopicModel } from '../../topics/model';
import { decodeTopicModel, encodeTopicModel, TOPIC_MODEL_EXTENSION } from '../../topics/model-file';
import { METHODS, type Method } from '../../topics/settings';
import { download } from '../ui/download';
import { keep } from './saving';

export interface Fit {
  model: TopicModel;
  /** Empty for a model that came from a file. */
  curve: CurvePoint[];
}

export type ModelSource = 'own' | 'bundled';

/** The user's topic models: at most one of each method, LDA first. */
export const useFits = create<{ fits: Fit[] }>(() => ({ fits: [] }));

const { loaded, save } = keep(savedFits, {
  current: () =>
    useFits.getState().fits.map(({ model, curve }) => ({ file: encodeTopicModel(model), curve })),
  adopt(saved = []) {
    const fits = saved.map(({ file, curve }) => {
      return { model: decodeTopicModel(file, 'The saved topic model'), curve };
    });
    useFits.setState({ fits });
  },
});
export const fitsLoaded = loaded;

export function keepFits(fits: Fit[]): void {
  const place = ({ model }: Fit): number => METHODS.indexOf(model.settings.method);
  useFits.setState({ fits: fits.toSorted((one, other) => place(one) - place(other)) });
  save();
}

let bundled: Promise<TopicModel[]> | undefined;

/** The bundled models download once. A download that failed is tried again at the next call. */
export async function modelsFrom(source: ModelSource): Promise<TopicModel[]> {
  const own = useFits.getState().fits.map(({ model }) => model);
  if (source === 'own' && own.length > 0) return own;
  bundled ??= Promise.all(METHODS.map((method) => loadBundledTopicModel(browserAssets, method)));
  bundled.catch(() => (bundled = undefined));
  return bundled;
}

/** The model of the preferred method, or else the only one. */
export function preferred(models: TopicModel[], method: Method): TopicModel {
  return models.find(({ settings }) => settings.method === method) ?? models[0];
}

export function renameTopic(id: string, topic: number, name: string): void {
  const rename = (model: TopicModel): TopicModel =>
    model.id === id ? { ...model, names: model.names.with(topic, name.trim()) } : model;
  keepFits(useFits.getState().fits.map((fit) => ({ ...fit, model: rename(fit.model) })));
}

export function exportModel(model: TopicModel): void {
  const name = `${model.settings.method}-${model.id}${TOPIC_MODEL_EXTENSION}`;
  download(name, encodeTopicModel(model));
}

/** Above the largest model that can be fitted. */
const LARGEST_FILE = 1e9;

export async function readModelFile(file: Blob, name: string): Promise<TopicModel> {
  if (file.size > LARGEST_FILE) throw new InputError(`${name} is too large to be a topic model.`);
  return decodeTopicModel(new Uint8Array(await file.arrayBuffer()), name);
}
