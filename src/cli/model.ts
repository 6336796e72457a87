import { InputError } from '../errors';
import { nodeAssets } from '../platform/node';
import { BUNDLED_MODELS, isBundledModel, loadBundledModel } from '../specificity/bundled';
import type { Model } from '../specificity/model';
import { decodeModel } from '../specificity/model-file';
import { statIfThere } from './files';
import { readBytes } from './input';

/** The model that `--model` names: a bundled one, or a file. */
export async function resolveModel(name: string): Promise<Model> {
  if (isBundledModel(name)) return loadBundledModel(nodeAssets, name);
  if (await statIfThere(name)) return decodeModel(await readBytes(name), name);
  throw new InputError(
    `Model "${name}" not found. Give the path of a model file, or one of: ${BUNDLED_MODELS.join(', ')}.`,
  );
}
