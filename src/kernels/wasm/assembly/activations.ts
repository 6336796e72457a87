/*
 * tanh(x) ≈ x·P(x²) / Q(x²), a minimax fit on |x| ≤ 6.6 that is within 4e-6 everywhere, and
 * sigmoid(x) = (1 + tanh(x / 2)) / 2.
 *
 * Each is one pass over an array: the elements are independent, so their long chains of
 * multiplications overlap in the processor. The constants are loaded from memory, because V8
 * rebuilds a literal vector at every use.
 */

const CONSTANTS = memory.data<f32>([
  6.6, -6.6, 0.999997227, 0.123533347, 0.00232317594, 4.15417896e-6, 1, 0.456856764, 0.0212858673,
  0.000147428692,
]);

/** target = shift + scale · tanh(scale · source), over `bytes` bytes. */
function squash(source: usize, target: usize, bytes: usize, scale: v128, shift: v128): void {
  const highest = v128.load32_splat(CONSTANTS, 0);
  const lowest = v128.load32_splat(CONSTANTS, 4);
  const p0 = v128.load32_splat(CONSTANTS, 8);
  const p1 = v128.load32_splat(CONSTANTS, 12);
  const p2 = v128.load32_splat(CONSTANTS, 16);
  const p3 = v128.load32_splat(CONSTANTS, 20);
  const q0 = v128.load32_splat(CONSTANTS, 24);
  const q1 = v128.load32_splat(CONSTANTS, 28);
  const q2 = v128.load32_splat(CONSTANTS, 32);
  const q3 = v128.load32_splat(CONSTANTS, 36);
  for (let at: usize = 0; at < bytes; at += 16) {
    const x = f32x4.pmax(f32x4.pmin(f32x4.mul(v128.load(source + at), scale), highest), lowest);
    const square = f32x4.mul(x, x);
    const fourth = f32x4.mul(square, square);
    const p = f32x4.add(
      f32x4.add(f32x4.mul(p1, square), p0),
      f32x4.mul(f32x4.add(f32x4.mul(p3, square), p2), fourth),
    );
    const q = f32x4.add(
      f32x4.add(f32x4.mul(q1, square), q0),
      f32x4.mul(f32x4.add(f32x4.mul(q3, square), q2), fourth),
    );
    v128.store(target + at, f32x4.add(f32x4.div(f32x4.mul(f32x4.mul(x, scale), p), q), shift));
  }
}

export function tanh(source: usize, target: usize, bytes: usize): void {
  squash(source, target, bytes, f32x4.splat(1), f32x4.splat(0));
}

export function sigmoid(source: usize, target: usize, bytes: usize): void {
  squash(source, target, bytes, f32x4.splat(0.5), f32x4.splat(0.5));
}
