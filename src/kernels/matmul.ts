import * as tf from '@tensorflow/tfjs-core';

/**
 * `tf.matMul` with a gradient that transposes first and multiplies then. The stock gradient asks
 * for transposed products, which the WASM backend computes in a plain loop, over ten times slower.
 */
export function matMul(left: tf.Tensor2D, right: tf.Tensor2D): tf.Tensor2D {
  return tf.customGrad((_left, _right, save) => {
    (save as tf.GradSaveFunc)([left, right]);
    return {
      value: tf.matMul<tf.Tensor2D>(left, right),
      gradFunc: (gradient: tf.Tensor2D, [a, b]: tf.Tensor[]) => [
        tf.matMul(gradient, tf.transpose(b)),
        tf.matMul(tf.transpose(a), gradient),
      ],
    };
  })(left, right);
}
