import * as tf from '@tensorflow/tfjs-core';

export type Layer = { kernel: tf.Tensor2D; bias: tf.Tensor1D };

/** The inputs side by side, through dense layers with a ReLU after each but the last. */
export type Perceptron = (inputs: tf.Tensor2D[], layers: Layer[]) => tf.Tensor2D;

/** What WebGPU runs, and the reference for the WebAssembly kernel. */
export const stockPerceptron: Perceptron = (inputs, layers) =>
  layers.reduce(
    (hidden, { kernel, bias }, index) => {
      const activation = index < layers.length - 1 ? 'relu' : 'linear';
      return tf.fused.matMul({ a: hidden, b: kernel, bias, activation }) as tf.Tensor2D;
    },
    tf.concat(inputs, 1),
  );
