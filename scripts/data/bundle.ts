import { writeFile } from 'node:fs/promises';
import { bundledModelPath, type BundledModelName } from '../../src/specificity/bundled';
import type { Model } from '../../src/specificity/model';
import { encodeModel } from '../../src/specificity/model-file';

export async function bundleModel(name: BundledModelName, model: Model): Promise<void> {
  const file = `public/${bundledModelPath(name)}`;
  await writeFile(file, encodeModel({ ...model, name }));
  console.log(`Wrote ${file} (model ${model.id}).`);
}
