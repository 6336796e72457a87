import type * as tf from '@tensorflow/tfjs-core';
import type { Perceptron } from '../perceptron';
import { allocate, copyRows, viewOf } from './heap';
import { floatsAt, type Regions } from './regions';

/** What assembly/dense.ts exports. */
interface Module extends Regions<'values' | 'weights'> {
  plan(rows: number, width: number): boolean;
  applyLayer(depth: number, columns: number, isHidden: boolean): void;
}

/** The kernel has a memory of its own: tensors are copied in and out. */
export async function compilePerceptron(binary: BufferSource): Promise<Perceptron> {
  const module = (await WebAssembly.instantiate(binary)).instance.exports as unknown as Module;
  const cleared = (region: 'values' | 'weights', size: number): Float32Array =>
    floatsAt(module, region).subarray(0, size).fill(0);

  return (inputs, layers) => {
    const rows = inputs[0].shape[0];
    const width = wholeTiles(Math.max(...layers.flatMap(({ kernel }) => kernel.shape)));
    if (!module.plan(rows, width)) {
      throw new RangeError(`There is not enough memory for a batch of ${rows} sentences.`);
    }
    const values = cleared('values', rows * width);
    let columns = 0;
    for (const input of inputs) {
      copyRows(viewOf(input), input.shape[1], values.subarray(columns), width, rows);
      columns += input.shape[1];
    }
    layers.forEach(({ kernel, bias }, index) => {
      const depth = kernel.shape[0];
      columns = kernel.shape[1];
      const stride = wholeTiles(columns);
      const weights = cleared('weights', (1 + depth) * stride);
      weights.set(viewOf(bias));
      copyRows(viewOf(kernel), columns, weights.subarray(stride), stride, depth);
      module.applyLayer(depth, stride, index < layers.length - 1);
    });
    const outputs = allocate([rows, columns]);
    copyRows(values, width, viewOf(outputs), columns, rows);
    return outputs as tf.Tensor2D;
  };
}

function wholeTiles(width: number): number {
  return width + (-width & 15);
}
