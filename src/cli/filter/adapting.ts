import { nodeAssets } from '../../platform/node';
import type { Model } from '../../specificity/model';
import { ADAPTATION } from '../../specificity/settings';
import { progressBar } from '../terminal';

export async function adaptTo(model: Model, target: string[], seed: number): Promise<Model> {
  const { startEngine } = await import('../../specificity/engine');
  const engine = await startEngine(nodeAssets, { backend: 'wasm' });
  const onProgress = progressBar('Adapting');
  return engine.adapt(model, { target }, { ...ADAPTATION, seed }, { onProgress });
}
