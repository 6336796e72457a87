import { multiplyAdd } from './activations';
import { Factor, PANEL } from './factor';

/**
 * C = start + A·B. B comes from `packColumns`, with a multiple of 16 columns.
 *
 * `start` may be C itself, or one row with a stride of 0. Integer sums are exact and every row has
 * its own scale: this is why a score does not depend on the batch.
 */
export function gemm(
  rows: usize,
  a: Factor,
  b: Factor,
  start: usize,
  startStride: usize,
  c: usize,
  cStride: usize,
): void {
  for (let row: usize = 0; row < rows; row += 2) {
    const next = min(row + 1, rows - 1);
    const from = start + row * startStride;
    multiplyTwoRows(a, b, row, next, from, start + next * startStride, c, cStride);
  }
}

/**
 * Two rows of C, in tiles of 2 × 16, each row from a start of its own. An odd last row is given
 * twice, which keeps one loop for every case.
 */
export function multiplyTwoRows(
  a: Factor,
  b: Factor,
  upperRow: usize,
  lowerRow: usize,
  upperStart: usize,
  lowerStart: usize,
  c: usize,
  cStride: usize,
): void {
  const upperLine = a.lineAt(upperRow);
  const lowerLine = a.lineAt(lowerRow);
  const upperScale = a.scales + upperRow * 4;
  const lowerScale = a.scales + lowerRow * 4;
  const upperC = c + upperRow * cStride;
  const lowerC = c + lowerRow * cStride;
  const aStride = a.pairStride;
  const scales = b.scales;
  const rowBytes = b.lineCount * 4;
  const panelBytes = b.pairCount * PANEL;
  let bRow = b.pairs;
  for (let column: usize = 0; column < rowBytes; column += PANEL) {
    let upper0 = i32x4.splat(0);
    let upper1 = upper0;
    let upper2 = upper0;
    let upper3 = upper0;
    let lower0 = upper0;
    let lower1 = upper0;
    let lower2 = upper0;
    let lower3 = upper0;

    let upperA = upperLine;
    let lowerA = lowerLine;
    const bEnd = bRow + panelBytes;
    do {
      const upper = v128.load32_splat(upperA);
      const lower = v128.load32_splat(lowerA);
      const b0 = v128.load(bRow, 0);
      upper0 = accumulate(upper0, upper, b0);
      lower0 = accumulate(lower0, lower, b0);
      const b1 = v128.load(bRow, 16);
      upper1 = accumulate(upper1, upper, b1);
      lower1 = accumulate(lower1, lower, b1);
      const b2 = v128.load(bRow, 32);
      upper2 = accumulate(upper2, upper, b2);
      lower2 = accumulate(lower2, lower, b2);
      const b3 = v128.load(bRow, 48);
      upper3 = accumulate(upper3, upper, b3);
      lower3 = accumulate(lower3, lower, b3);
      upperA += aStride;
      lowerA += aStride;
      bRow += PANEL;
    } while (bRow != bEnd);

    let scale = v128.load32_splat(upperScale);
    let from = upperStart + column;
    let to = upperC + column;
    inline.always(finish(to, from, scale, scales + column, upper0, upper1, upper2, upper3));
    if (lowerC == upperC) continue;
    scale = v128.load32_splat(lowerScale);
    from = lowerStart + column;
    to = lowerC + column;
    inline.always(finish(to, from, scale, scales + column, lower0, lower1, lower2, lower3));
  }
}

export function accumulate(sums: v128, a: v128, b: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(a, b));
}

/** Brings one row of a tile back to floats, and adds what it started from. */
function finish(
  to: usize,
  from: usize,
  scale: v128,
  scales: usize,
  first: v128,
  second: v128,
  third: v128,
  fourth: v128,
): void {
  v128.store(to, restore(first, scale, v128.load(scales, 0), v128.load(from, 0)), 0);
  v128.store(to, restore(second, scale, v128.load(scales, 16), v128.load(from, 16)), 16);
  v128.store(to, restore(third, scale, v128.load(scales, 32), v128.load(from, 32)), 32);
  v128.store(to, restore(fourth, scale, v128.load(scales, 48), v128.load(from, 48)), 48);
}

function restore(sums: v128, rowScale: v128, columnScales: v128, start: v128): v128 {
  return multiplyAdd(f32x4.mul(f32x4.convert_i32x4_s(sums), rowScale), columnScales, start);
}
