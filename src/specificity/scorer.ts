import * as tf from '@tensorflow/tfjs-core';
import { compute, runOn } from '../kernels/device';
import type { Embedding, FeatureParameters } from './batches';
import type { Example } from './examples';
import type { Model } from './model';
import { predict, splitStatistics, splitWeights, type Pass } from './network';

/** How many models keep their weights on a device: enough to compare a few. */
const RESIDENT_MODELS = 4;

/** Scores examples on one device, and keeps the weights of the last few models there. */
export class Scorer {
  private readonly resident = new Map<string, Pass>();

  constructor(readonly embedding: Embedding) {}

  score(model: Model, examples: readonly Example[]): Promise<Float32Array> {
    return scoreExamples(this.embedding, model, this.passOf(model), examples);
  }

  dispose(): void {
    for (const id of this.resident.keys()) this.evict(id);
    this.embedding.dispose();
  }

  private passOf(model: Model): Pass {
    let pass = this.resident.get(model.id);
    if (!pass) {
      const [oldest] = this.resident.keys();
      if (this.resident.size >= RESIDENT_MODELS) this.evict(oldest);
      pass = runOn(this.embedding.device, () => ({
        weights: splitWeights(this.embedding.device, tf.tensor1d(model.weights)),
        statistics: splitStatistics(tf.tensor1d(model.statistics)),
      }));
      this.resident.set(model.id, pass);
    }
    return pass;
  }

  private evict(id: string): void {
    tf.dispose({ ...this.resident.get(id) });
    this.resident.delete(id);
  }
}

export async function scoreExamples(
  embedding: Embedding,
  parameters: FeatureParameters,
  pass: Pass,
  examples: readonly Example[],
): Promise<Float32Array> {
  if (examples.length === 0) return new Float32Array();
  const { device } = embedding;
  const spare = device.capacity(examples.length) - examples.length;
  const filler = { rows: [0], features: examples[0].features };
  const padded = examples.concat(Array<Example>(spare).fill(filler));
  const scores = await compute(
    device,
    () => predict(embedding.cleanBatch(padded, parameters), pass).scores,
  );
  return scores.subarray(0, examples.length);
}
