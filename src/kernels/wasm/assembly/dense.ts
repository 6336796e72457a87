import { grow, heapEnd, reserve, startAt, top } from './arena';
import { Factor } from './factor';
import { gemm } from './gemm';

/*
 * Dense layers for scoring. src/kernels/perceptron.ts is the plain form. The host reads the
 * addresses from the exported globals, and pads every row with zeros to a multiple of 16 floats.
 */

/** Rows multiplied at a time: few enough to stay in the nearest cache. */
const BLOCK: usize = 16;
/** Far above any value of a sound model, and low enough that sums of squares stay finite. */
const CEILING: f32 = 1e15;

export let values: usize = 0; //  f32 [rows, width], a layer's inputs and then its outputs
export let weights: usize = 0; // f32 [1 + depth, columns], the bias and then the kernel

let rows: usize = 0;
let rowBytes: usize = 0;
const left = new Factor();
const right = new Factor();
const BASE = heapEnd();

/** Lays out the memory for layers of up to `width` values. False if there is not enough of it. */
export function plan(rowCount: usize, width: usize): bool {
  rows = rowCount;
  rowBytes = width * 4;
  startAt(BASE);
  values = reserve(rows * rowBytes);
  weights = reserve((1 + width) * rowBytes);
  reserve(right.place(top, width, width));
  reserve(left.place(top, BLOCK, width));
  return grow();
}

/** values ← values · kernel + bias, and the ReLU of that if the layer is hidden. */
export function applyLayer(depth: usize, columns: usize, isHidden: bool): void {
  const columnBytes = columns * 4;
  right.packColumns(weights + columnBytes, depth, columnBytes);
  for (let row: usize = 0; row < rows; row += BLOCK) {
    const count = min(BLOCK, rows - row);
    const block = values + row * rowBytes;
    left.packRows(block, count, rowBytes);
    gemm(count, left, right, weights, 0, block, rowBytes);
    if (!isHidden) continue;
    for (let index: usize = 0; index < count; index++) {
      rectify(block + index * rowBytes, columnBytes);
    }
  }
}

/** Also clears what is left of the inputs, which would count towards the next layer's scale. */
function rectify(row: usize, bytes: usize): void {
  const zero = f32x4.splat(0);
  const ceiling = f32x4.splat(CEILING);
  let at = row;
  for (; at < row + bytes; at += 16) {
    v128.store(at, f32x4.pmin(f32x4.pmax(v128.load(at), zero), ceiling));
  }
  for (; at < row + rowBytes; at += 16) v128.store(at, zero);
}
