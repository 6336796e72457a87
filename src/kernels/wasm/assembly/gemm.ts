/**
 * C = start + A·B, in tiles of 2 × 16. All strides are in bytes, and `columns` is a multiple of 16.
 *
 * A has a stride for each of its axes, so it may be transposed. `start` may be C itself, or one
 * row with a stride of 0. Every element of C is summed in the same order, whichever row it is in:
 * this is why a score does not depend on the batch.
 */
export function gemm(
  rows: usize,
  columns: usize,
  depth: usize,
  a: usize,
  aRowStride: usize,
  aDepthStride: usize,
  b: usize,
  start: usize,
  startStride: usize,
  c: usize,
): void {
  const stride = columns * 4;
  for (let column: usize = 0; column < stride; column += 64) {
    const bEnd = b + column + depth * stride;
    for (let row: usize = 0; row < rows; row += 2) {
      // An odd last row is worked out twice, which keeps one loop for every case.
      const next = min(row + 1, rows - 1);
      const upperStart = start + row * startStride + column;
      const lowerStart = start + next * startStride + column;
      let upper0 = v128.load(upperStart, 0);
      let upper1 = v128.load(upperStart, 16);
      let upper2 = v128.load(upperStart, 32);
      let upper3 = v128.load(upperStart, 48);
      let lower0 = v128.load(lowerStart, 0);
      let lower1 = v128.load(lowerStart, 16);
      let lower2 = v128.load(lowerStart, 32);
      let lower3 = v128.load(lowerStart, 48);

      let upperA = a + row * aRowStride;
      let lowerA = a + next * aRowStride;
      let bRow = b + column;
      do {
        const upper = v128.load32_splat(upperA);
        const lower = v128.load32_splat(lowerA);
        const b0 = v128.load(bRow, 0);
        upper0 = f32x4.add(upper0, f32x4.mul(upper, b0));
        lower0 = f32x4.add(lower0, f32x4.mul(lower, b0));
        const b1 = v128.load(bRow, 16);
        upper1 = f32x4.add(upper1, f32x4.mul(upper, b1));
        lower1 = f32x4.add(lower1, f32x4.mul(lower, b1));
        const b2 = v128.load(bRow, 32);
        upper2 = f32x4.add(upper2, f32x4.mul(upper, b2));
        lower2 = f32x4.add(lower2, f32x4.mul(lower, b2));
        const b3 = v128.load(bRow, 48);
        upper3 = f32x4.add(upper3, f32x4.mul(upper, b3));
        lower3 = f32x4.add(lower3, f32x4.mul(lower, b3));
        upperA += aDepthStride;
        lowerA += aDepthStride;
        bRow += stride;
      } while (bRow != bEnd);

      storeTileRow(c + row * stride + column, upper0, upper1, upper2, upper3);
      storeTileRow(c + next * stride + column, lower0, lower1, lower2, lower3);
    }
  }
}

function storeTileRow(address: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(address, first, 0);
  v128.store(address, second, 16);
  v128.store(address, third, 32);
  v128.store(address, fourth, 48);
}
