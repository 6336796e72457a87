/*
 * tanh(x) ≈ x·P(x²) / Q(x²), a minimax fit on |x| ≤ 6.2 that is within 2e-5 everywhere. The sigmoid
 * is (1 + tanh(x / 2)) / 2, with the halving worked into its coefficients.
 *
 * Each is one pass over an array: the elements are independent, so their long chains of
 * multiplications overlap in the processor. The constants are loaded from memory, because V8
 * rebuilds a literal vector at every use.
 */

const LIMIT: f32 = 6.2;
const P0: f32 = 18651.033;
const P1: f32 = 2127.5232;
const P2: f32 = 27.423658;
const Q0: f32 = 18651.695;
const Q1: f32 = 8342.687;
const Q2: f32 = 323.3488;

const TANH = memory.data<f32>([LIMIT, P0, P1, P2, Q0, Q1, Q2, 0]);
const SIGMOID = memory.data<f32>([2 * LIMIT, 16 * P0, 4 * P1, P2, 64 * Q0, 16 * Q1, 4 * Q2, 0.5]);

function squash(source: usize, target: usize, bytes: usize, constants: usize): void {
  const highest = v128.load32_splat(constants, 0);
  const lowest = f32x4.neg(highest);
  const p0 = v128.load32_splat(constants, 4);
  const p1 = v128.load32_splat(constants, 8);
  const p2 = v128.load32_splat(constants, 12);
  const q0 = v128.load32_splat(constants, 16);
  const q1 = v128.load32_splat(constants, 20);
  const q2 = v128.load32_splat(constants, 24);
  const shift = v128.load32_splat(constants, 28);
  for (let at: usize = 0; at < bytes; at += 16) {
    const x = f32x4.pmax(f32x4.pmin(v128.load(source + at), highest), lowest);
    const square = f32x4.mul(x, x);
    const p = multiplyAdd(multiplyAdd(p2, square, p1), square, p0);
    const q = multiplyAdd(multiplyAdd(f32x4.add(square, q2), square, q1), square, q0);
    v128.store(target + at, f32x4.add(f32x4.div(f32x4.mul(x, p), q), shift));
  }
}

export function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

export function tanh(source: usize, target: usize, bytes: usize): void {
  squash(source, target, bytes, TANH);
}

export function sigmoid(source: usize, target: usize, bytes: usize): void {
  squash(source, target, bytes, SIGMOID);
}
