import * as tf from '@tensorflow/tfjs-core';
import { runOn } from '../../kernels/device';
import { pack } from '../../kernels/packing';
import type { Random } from '../../stats/random';
import { DIMENSIONS } from '../../text/vector-file';
import { featureTensors, type Embedding, type FeatureParameters } from '../batches';
import type { Example } from '../examples';
import { DENSE_LAYERS, DENSE_UNITS } from '../model';
import type { Batch } from '../network';
import type { TrainingSettings } from '../settings';

/**
 * Fresh normal numbers for every token would take as long to draw as the rest of a step, and would
 * have to be sent to the device. So each token picks one of this many vectors, drawn once.
 */
const POOL_ROWS = 2048;
/** The spread of a word vector's elements, for a random vector that stands in for one. */
const VECTOR_DEVIATION = 0.5;

/** The paper's three kinds of noise, and dropout. Every choice is made here, from one seed. */
export class Noise {
  /** `POOL_ROWS` of Gaussian noise, and then as many random word vectors. */
  private readonly pool: tf.Tensor2D;

  constructor(
    private readonly embedding: Embedding,
    private readonly settings: TrainingSettings,
    private readonly random: Random,
  ) {
    const size = POOL_ROWS * DIMENSIONS;
    const values = new Float32Array(2 * size).map(
      (_, index) => random.normal() * (index < size ? settings.vectorNoise : VECTOR_DEVIATION),
    );
    this.pool = runOn(embedding.device, () => tf.tensor2d(values, [2 * POOL_ROWS, DIMENSIONS]));
  }

  batch(examples: readonly Example[], parameters: FeatureParameters): Batch {
    const { embedding, random, settings } = this;
    const packing = pack(examples.map((example) => this.deleteWords(example.rows)));
    const words: number[] = [];
    const additions: number[] = [];
    packing.rows.forEach((row, token) => {
      const replaced = random.uniform() < settings.substitution;
      const byRandomVector = replaced && random.uniform() < 0.5;
      words.push(replaced ? embedding.lexicon.blankRow : row);
      additions.push(random.below(POOL_ROWS) + (byRandomVector ? POOL_ROWS : 0));
      packing.rows[token] = token;
    });
    return {
      vectors: tf.add(embedding.gather(words), embedding.device.gather(this.pool, additions)),
      packing,
      ...featureTensors(examples, parameters, (features) => {
        for (let index = 0; index < features.length; index++) {
          features[index] += settings.featureNoise * random.normal();
        }
      }),
    };
  }

  dropoutMasks(sentences: number): tf.Tensor[] | undefined {
    const { dropout } = this.settings;
    if (dropout === 0) return undefined;
    return Array.from({ length: DENSE_LAYERS }, () => {
      const mask = new Float32Array(sentences * DENSE_UNITS);
      for (let index = 0; index < mask.length; index++) {
        mask[index] = Number(this.random.uniform() >= dropout) / (1 - dropout);
      }
      return tf.tensor2d(mask, [sentences, DENSE_UNITS]);
    });
  }

  dispose(): void {
    this.pool.dispose();
  }

  /** Leaves at least one word. */
  private deleteWords(rows: number[]): number[] {
    const kept = rows.filter(() => this.random.uniform() >= this.settings.deletion);
    return kept.length > 0 ? kept : [rows[this.random.below(rows.length)]];
  }
}
