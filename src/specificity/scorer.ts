import * as tf from '@tensorflow/tfjs-core';
import { compute, runOn } from '../kernels/device';
import type { Embedding, FeatureParameters } from './batches';
import type { Example } from './examples';
import type { Model } from './model';
import { fold, infer, type Folded } from './network';

/** How many models keep their weights on a device: enough to compare a few. */
const RESIDENT_MODELS = 4;

/** Scores examples on one device, and keeps the weights of the last few models there. */
export class Scorer {
  private readonly resident = new Map<string, Folded>();

  constructor(readonly embedding: Embedding) {}

  score(model: Model, examples: readonly Example[]): Promise<Float32Array> {
    return scoreExamples(this.embedding, model, this.networkOf(model), examples);
  }

  dispose(): void {
    for (const id of this.resident.keys()) this.evict(id);
    this.embedding.dispose();
  }

  private networkOf({ id, weights, statistics }: Model): Folded {
    let network = this.resident.get(id);
    if (!network) {
      const [oldest] = this.resident.keys();
      if (this.resident.size >= RESIDENT_MODELS) this.evict(oldest);
      const { device } = this.embedding;
      network = runOn(device, () => fold(device, tf.tensor1d(weights), tf.tensor1d(statistics)));
      this.resident.set(id, network);
    }
    return network;
  }

  private evict(id: string): void {
    tf.dispose(this.resident.get(id));
    this.resident.delete(id);
  }
}

export async function scoreExamples(
  embedding: Embedding,
  parameters: FeatureParameters,
  network: Folded,
  examples: readonly Example[],
): Promise<Float32Array> {
  if (examples.length === 0) return new Float32Array();
  const { device } = embedding;
  const spare = device.capacity(examples.length) - examples.length;
  const filler = { rows: [0], features: examples[0].features };
  const padded = examples.concat(Array<Example>(spare).fill(filler));
  const scores = await compute(device, () =>
    infer(device, embedding.cleanBatch(padded, parameters), network),
  );
  return scores.subarray(0, examples.length);
}
