import * as tf from '@tensorflow/tfjs-core';
import { runOn, type Device } from '../kernels/device';
import { pack } from '../kernels/packing';
import { FEATURE_COUNT } from '../text/features';
import type { Lexicon } from '../text/lexicon';
import { dequantise, DIMENSIONS } from '../text/vector-file';
import { scaleFeatures, type Example } from './examples';
import { linearPart } from './linear';
import type { Parameters } from './model';
import type { Batch } from './network';

export type FeatureParameters = Pick<Parameters, 'scaling' | 'linear'>;

/** The word vectors on one device, where they stay. Batches are gathered from them. */
export class Embedding {
  private readonly table: tf.Tensor2D;

  constructor(
    readonly lexicon: Lexicon,
    readonly device: Device,
  ) {
    const words = lexicon.table.words.length;
    this.table = runOn(device, () => tf.tensor2d(dequantise(lexicon.table), [words, DIMENSIONS]));
  }

  gather(rows: number[]): tf.Tensor2D {
    return this.device.gather(this.table, rows);
  }

  cleanBatch(examples: readonly Example[], parameters: FeatureParameters): Batch {
    const packing = pack(examples.map((example) => example.rows));
    return { vectors: this.table, packing, ...featureTensors(examples, parameters) };
  }

  dispose(): void {
    this.table.dispose();
  }
}

export function featureTensors(
  examples: readonly Example[],
  { scaling, linear }: FeatureParameters,
  disturb?: (features: Float32Array) => void,
): Omit<Batch, 'vectors' | 'packing'> {
  const features = new Float32Array(examples.length * FEATURE_COUNT);
  const linearParts = new Float32Array(examples.length);
  examples.forEach((example, index) => {
    const scaled = scaleFeatures(example, scaling);
    features.set(scaled, index * FEATURE_COUNT);
    linearParts[index] = linearPart(linear, scaled);
  });
  disturb?.(features);
  return {
    features: tf.tensor2d(features, [examples.length, FEATURE_COUNT]),
    linearPart: tf.tensor1d(linearParts),
    networkShare: 1 - linear.share,
  };
}
