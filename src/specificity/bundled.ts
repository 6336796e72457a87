import type { Assets } from '../jobs/assets';
import type { Job } from '../jobs/job';
import type { Model } from './model';
import { decodeModel, MODEL_EXTENSION } from './model-file';

export const BUNDLED_MODELS = ['general', 'news'] as const;
export type BundledModelName = (typeof BUNDLED_MODELS)[number];

export function isBundledModel(name: string): name is BundledModelName {
  return (BUNDLED_MODELS as readonly string[]).includes(name);
}

export function bundledModelPath(name: BundledModelName): string {
  return `models/${name}${MODEL_EXTENSION}`;
}

export async function loadBundledModel(
  assets: Assets,
  name: BundledModelName,
  job?: Job,
): Promise<Model> {
  const path = bundledModelPath(name);
  return decodeModel(await assets.read(path, job), path);
}
