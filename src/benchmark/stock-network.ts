import * as tf from '@tensorflow/tfjs';
import { scaleFeatures, type Example } from '../specificity/examples';
import {
  DENSE_LAYERS,
  DENSE_UNITS,
  LSTM_UNITS,
  WEIGHT_SHAPES,
  WEIGHT_SIZES,
  type Model,
} from '../specificity/model';
import { splitStatistics, VARIANCE_FLOOR } from '../specificity/network';
import type { Device } from '../kernels/device';
import type { Lexicon } from '../text/lexicon';
import { FEATURE_COUNT } from '../text/features';
import { DIMENSIONS } from '../text/vector-file';

export interface Workplace {
  lexicon: Lexicon;
  device: Device;
}

/**
 * The baseline: the same network and weights in stock TensorFlow.js layers. Padding is not masked.
 * That alters the scores of padded sentences a little, and spares the baseline a third of its work.
 */
export function stockNetwork(model: Model, dropout = 0): tf.LayersModel {
  const words = tf.input({ shape: [null, DIMENSIONS] });
  const features = tf.input({ shape: [FEATURE_COUNT] });
  const lstm = tf.layers.lstm({
    units: LSTM_UNITS,
    returnSequences: true,
    implementation: 2,
    recurrentActivation: 'sigmoid',
    recurrentInitializer: 'zeros',
  });
  const states = tf.layers.bidirectional({ layer: lstm, mergeMode: 'concat' }).apply(words);
  const pooled = tf.layers.globalMaxPooling1d().apply(states) as tf.SymbolicTensor;
  let hidden = tf.layers.concatenate().apply([pooled, features]);
  for (let layer = 0; layer < DENSE_LAYERS; layer++) {
    hidden = tf.layers.dense({ units: DENSE_UNITS, useBias: false }).apply(hidden);
    hidden = tf.layers.batchNormalization({ epsilon: VARIANCE_FLOOR }).apply(hidden);
    hidden = tf.layers.reLU().apply(hidden);
    hidden = tf.layers.dropout({ rate: dropout }).apply(hidden);
  }
  const score = tf.layers.dense({ units: 1, activation: 'sigmoid' }).apply(hidden);
  const network = tf.model({ inputs: [words, features], outputs: score as tf.SymbolicTensor });
  tf.tidy(() => network.setWeights(stockWeights(model)));
  return network;
}

function stockWeights(model: Model): tf.Tensor[] {
  const [encoder, ...dense] = tf
    .split(tf.tensor1d(model.weights), WEIGHT_SIZES)
    .map((weights, index) => weights.reshape(WEIGHT_SHAPES[index]));
  const lstms = tf.unstack(encoder).flatMap((weights) => {
    const [input, forget, output, candidate] = tf.split(weights, 4, 1);
    const inStockOrder = tf.concat([input, forget, candidate, output], 1);
    const [kernel, recurrent, bias] = tf.split(inStockOrder, [DIMENSIONS, LSTM_UNITS, 1]);
    return [kernel, recurrent, tf.squeeze(bias)];
  });
  return [...lstms, ...dense, ...splitStatistics(tf.tensor1d(model.statistics))];
}

/** The network's two inputs, padded to the longest sentence. */
export function stockInputs(examples: Example[], vectors: Float32Array, model: Model): tf.Tensor[] {
  const longest = Math.max(...examples.map(({ rows }) => rows.length));
  const words = new Float32Array(examples.length * longest * DIMENSIONS);
  examples.forEach(({ rows }, sentence) => {
    rows.forEach((row, place) => {
      const vector = vectors.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS);
      words.set(vector, (sentence * longest + place) * DIMENSIONS);
    });
  });
  return [
    tf.tensor3d(words, [examples.length, longest, DIMENSIONS]),
    tf.tensor2d(examples.map((example) => scaleFeatures(example, model.scaling))),
  ];
}
