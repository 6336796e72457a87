import { messageOf } from '../errors';
import type { Model } from '../specificity/model';
import { decodeModel, encodeModel } from '../specificity/model-file';
import { keys, read, remove, write } from './database';

export interface UnreadableModel {
  id: string;
  problem: string;
}

/** A model is stored under its id as the bytes of its file, so both have the same way in. */
export function saveModel(model: Model): Promise<void> {
  return write('models', model.id, encodeModel(model));
}

export function deleteModel(id: string): Promise<void> {
  return remove('models', id);
}

/** One damaged model does not hide the others. */
export async function loadModels(): Promise<{ models: Model[]; unreadable: UnreadableModel[] }> {
  const models: Model[] = [];
  const unreadable: UnreadableModel[] = [];
  for (const id of await keys('models')) {
    const stored = await read('models', id);
    const bytes = stored instanceof Uint8Array ? stored : new Uint8Array();
    try {
      models.push(decodeModel(bytes, `The saved model ${id}`));
    } catch (error) {
      unreadable.push({ id, problem: messageOf(error) });
    }
  }
  return { models, unreadable };
}
