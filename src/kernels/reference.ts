import * as tf from '@tensorflow/tfjs-core';
import { sizesOf, type BiLstmInputs } from './bilstm';

/** What the fused BiLSTM computes, one sentence and one token at a time, in stock ops. */
export function referenceBiLstm(inputs: BiLstmInputs): tf.Tensor2D {
  const { vectors, weights, packing } = inputs;
  const [leftToRight, rightToLeft] = tf.unstack(weights);
  const pooled = Array.from({ length: sizesOf(inputs).sentences }, (_, sentence) => {
    const rows = packing.rows.subarray(packing.starts[sentence], packing.starts[sentence + 1]);
    const words = Array.from(rows, (row) => tf.slice(vectors, row, 1));
    return tf.concat([pooledLstm(words, leftToRight), pooledLstm(words.toReversed(), rightToLeft)]);
  });
  return tf.stack(pooled) as tf.Tensor2D;
}

function pooledLstm(words: tf.Tensor[], weights: tf.Tensor): tf.Tensor {
  let hidden: tf.Tensor = tf.zeros([1, weights.shape[1]! / 4]);
  let cell = hidden;
  const states = words.map((word) => {
    const gates = tf.matMul(tf.concat([word, hidden, tf.ones([1, 1])], 1), weights);
    const [input, forget, output, candidate] = tf.split(gates, 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forget), cell), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    hidden = tf.mul(tf.sigmoid(output), tf.tanh(cell));
    return hidden;
  });
  return tf.max(tf.concat(states), 0);
}
