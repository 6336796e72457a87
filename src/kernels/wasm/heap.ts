import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';

/* Tensors where they lie, in the memory of TensorFlow.js's WebAssembly backend. */

/** A tensor whose values are yet to be written. */
export function allocate(shape: number[]): tf.Tensor {
  const info = (tf.backend() as BackendWasm).makeOutput(shape, 'float32');
  return tf.engine().makeTensorFromTensorInfo(info);
}

/** Valid until the next tensor is made, which may move the memory. */
export function viewOf(tensor: tf.Tensor): Float32Array {
  return (tf.backend() as BackendWasm).typedArrayFromHeap(tensor) as Float32Array;
}

/** `tf.gather` by whole rows. The stock kernel moves one element at a time, fifty times slower. */
export function gather(table: tf.Tensor2D, rows: readonly number[]): tf.Tensor2D {
  const width = table.shape[1];
  const output = allocate([rows.length, width]);
  const [source, target] = [table, output].map(viewOf);
  const heap = new Float32Array(source.buffer);
  const [from, to] = [source, target].map((view) => view.byteOffset / heap.BYTES_PER_ELEMENT);
  rows.forEach((row, index) => {
    heap.copyWithin(to + index * width, from + row * width, from + (row + 1) * width);
  });
  return output as tf.Tensor2D;
}

/** The stock kernel first copies the whole vector, however little of it is wanted. */
export function slice(vector: tf.Tensor, start: number, shape: number[]): tf.Tensor {
  const output = allocate(shape);
  viewOf(output).set(viewOf(vector).subarray(start, start + output.size));
  return output;
}

/** Copies rows to another stride, as much of each as fits both. */
export function copyRows(
  source: Float32Array,
  sourceStride: number,
  target: Float32Array,
  targetStride: number,
  rows: number,
): void {
  const width = Math.min(sourceStride, targetStride);
  for (let row = 0; row < rows; row++) {
    const from = row * sourceStride;
    target.set(source.subarray(from, from + width), row * targetStride);
  }
}
