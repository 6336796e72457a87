import { nodeAssets } from '../../platform/node';
import { startEngine } from '../../specificity/engine';
import type { Model } from '../../specificity/model';
import { scoreTexts, type Unit } from '../../specificity/texts';
import { packTexts, type PackedTexts } from './packing';

export interface ScorerSetup {
  model: Model;
  unit: Unit;
}

export type Scorer = { score: (texts: string[]) => Promise<PackedTexts> };

/** The same in the main thread and in each worker, which is why `--jobs` changes no score. */
export async function startScorer({ model, unit }: ScorerSetup): Promise<Scorer> {
  const engine = await startEngine(nodeAssets, { backend: 'wasm' });
  return { score: async (texts) => packTexts(await scoreTexts(engine, model, texts, { unit })) };
}
