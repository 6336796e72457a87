import { multiplyAdd } from './activations';

/*
 * One side of a matrix product, in 16-bit integers. WebAssembly multiplies and adds eight of those
 * with the two instructions that take four floats, on every processor and with the same result.
 *
 * A factor is a set of *lines*: the rows of a left operand, or the columns of a right one. Each is
 * scaled to a Euclidean length of 32,767 and rounded. By Cauchy and Schwarz no product of two lines
 * can then overflow 32 bits, and it is off by about 1e-5 times the product of their lengths.
 *
 *   scales  f32 [lines]                         what brings each line back to its own size
 *   pairs   i16 [lines, depth]                  from `packRows`
 *           i16 [lines / 16, depth / 2, 16, 2]  from `packColumns`, in the order of reading
 */

/** The bytes of 16 columns: of one float each, or of one pair of integers. */
export const PANEL: usize = 64;
const LENGTH: f32 = 32767;
/** Keeps the length of a line of zeros above zero. */
const TINY: f32 = 1e-30;
/** Adding 1.5 · 2²³ to a float leaves it, rounded to an integer, in the low bits. */
export const ROUNDER: f32 = 12582912;

export class Factor {
  scales: usize = 0;
  pairs: usize = 0;
  lineCount: usize = 0;
  pairCount: usize = 0;
  /** Bytes from one line to the next in its panel, and from one pair of a line to its next. */
  lineStride: usize = 0;
  pairStride: usize = 0;

  /** Takes its memory from `address` on, and returns how many bytes that is. */
  place(address: usize, lines: usize, depth: usize): usize {
    const scaleBytes = (lines * 4 + 63) & ~63;
    this.scales = address;
    this.pairs = address + scaleBytes;
    return scaleBytes + (scaleBytes * (depth + 1)) / 2;
  }

  lineAt(line: usize): usize {
    return this.pairs + (line & ~15) * this.pairCount * 4 + (line & 15) * this.lineStride;
  }

  /** Rows that lie end to end. `rowBytes` is a multiple of 16. */
  packRows(source: usize, rows: usize, rowBytes: usize): void {
    this.lineCount = rows;
    this.lineStride = rowBytes / 2;
    this.pairStride = 4;
    this.pairCount = rowBytes / 8;
    const rounder = f32x4.splat(ROUNDER);
    let target = this.pairs;
    for (let row: usize = 0; row < rows; row++) {
      const end = source + rowBytes;
      let squares = f32x4.splat(TINY);
      for (let at = source; at < end; at += 16) {
        squares = multiplyAdd(v128.load(at), v128.load(at), squares);
      }
      squares = f32x4.add(squares, f32x4.shuffle(squares, squares, 2, 3, 0, 1));
      squares = f32x4.add(squares, f32x4.shuffle(squares, squares, 1, 0, 3, 2));
      const scale = scaleOf(squares);
      v128.store32_lane(this.scales + row * 4, scale, 0);

      const gain = f32x4.div(f32x4.splat(1), scale);
      for (; source < end; source += 16, target += 8) {
        const rounded = multiplyAdd(v128.load(source), gain, rounder);
        v128.store64_lane(target, lowHalves(rounded), 0);
      }
    }
  }

  /** The columns of `depth` rows that lie end to end. `rowBytes` is a multiple of 16. */
  packColumns(source: usize, depth: usize, rowBytes: usize): void {
    this.lineCount = rowBytes / 4;
    this.lineStride = 4;
    this.pairStride = PANEL;
    this.pairCount = (depth + 1) / 2;
    const rounder = f32x4.splat(ROUNDER);
    for (let column: usize = 0; column < rowBytes; column += 16) {
      const end = source + column + depth * rowBytes;
      let squares = f32x4.splat(TINY);
      for (let at = source + column; at < end; at += rowBytes) {
        squares = multiplyAdd(v128.load(at), v128.load(at), squares);
      }
      const scale = scaleOf(squares);
      v128.store(this.scales + column, scale);

      const gain = f32x4.div(f32x4.splat(1), scale);
      let target = this.lineAt(column / 4);
      for (let at = source + column; at < end; at += 2 * rowBytes, target += PANEL) {
        const first = multiplyAdd(v128.load(at), gain, rounder);
        const isLast = at + rowBytes == end;
        const second = isLast ? rounder : multiplyAdd(v128.load(at + rowBytes), gain, rounder);
        v128.store(target, i16x8.shuffle(first, i32x4.shl(second, 16), 0, 9, 2, 11, 4, 13, 6, 15));
      }
    }
  }
}

/** The four integers that `ROUNDER` has left, side by side. */
export function lowHalves(rounded: v128): v128 {
  return i16x8.shuffle(rounded, rounded, 0, 2, 4, 6, 8, 10, 12, 14);
}

function scaleOf(squares: v128): v128 {
  return f32x4.mul(f32x4.sqrt(squares), f32x4.splat(1 / LENGTH));
}
