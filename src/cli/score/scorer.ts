import { nodeAssets } from '../../platform/node';
import { startEngine } from '../../specificity/engine';
import type { Model } from '../../specificity/model';
import { scoreTexts, type ScoredSentence, type Unit } from '../../specificity/texts';

export interface ScorerSetup {
  model: Model;
  unit: Unit;
}

export type Scorer = { score(texts: string[]): Promise<ScoredSentence[][]> };

/** The same in the main thread and in each worker, which is why `--jobs` changes no score. */
export async function startScorer({ model, unit }: ScorerSetup): Promise<Scorer> {
  const engine = await startEngine(nodeAssets, { backend: 'wasm' });
  return { score: (texts) => scoreTexts(engine, model, texts, { unit }) };
}
