import { InputError } from '../../errors';
import type { Model } from '../../specificity/model';
import { decodeModel, encodeModel, MODEL_EXTENSION } from '../../specificity/model-file';
import { download } from '../ui/download';
import { notify } from '../ui/notices';
import { chooseModel, keepModel } from './store';

/** A model is 0.4 MB, and a little more for each rating it was trained on. */
const LARGEST_FILE = 50e6;

export function exportModel(model: Model): void {
  const stem = model.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'model';
  download(`${stem}-${model.id}${MODEL_EXTENSION}`, encodeModel(model));
}

export async function importModel(file: Blob, fileName: string): Promise<void> {
  if (file.size > LARGEST_FILE) {
    throw new InputError(`${fileName} is far too large to be a Particulars model file.`);
  }
  const model = decodeModel(new Uint8Array(await file.arrayBuffer()), fileName);
  await keepModel(model).finally(() => chooseModel(model.id));
  notify(`Imported “${model.name}”, which is now in use.`);
}
