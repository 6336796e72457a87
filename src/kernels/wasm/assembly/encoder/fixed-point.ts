import { multiplyAdd } from '../activations';

/*
 * A gate's sum x is kept as a 32-bit integer that is already the exponent of its sigmoid:
 *
 *   σ(x) = 2^z / (2^z + 1),   z = x · log₂e,   kept as (z + 127) · 2²⁴, without a sign
 *
 * So products go into it with no rescaling, and its top byte is the exponent of the float 2^z. The
 * candidate is tanh(x) = 2σ(2x) − 1. Integer sums are exact, so no score depends on its batch.
 */

const UNIT: f32 = 16777216;
/** What turns x into z · 2²⁴. */
export const SUM_SCALE: f32 = Mathf.LOG2E * UNIT;
/** A hidden state, from −1 to 1, is rounded to a multiple of 1 / this. */
export const STATE_SCALE: f32 = 4096;

/**
 * |z| has to stay within 120. The state may add up to 50 to it, which `prepare` checks. A word's
 * part is cut off at 70, where the gate is shut or open to within 2⁻²⁰ whatever the state.
 */
export const STATE_REACH: f32 = 50 * UNIT;
const WORD_REACH: f32 = 70 * UNIT;

/** 2^(1 − m) ≈ −2^−4.68 · (m³ + am² + bm + c), a minimax fit on 1 ≤ m ≤ 2 that is off by 0.008%. */
const CUBIC = memory.data<f32>([-8.897385945, 32.50768281, -50.2413468, 1]);
/** Takes in the cubic's leading factor too. */
const BIAS = u32((127 + 4.679928563) * f64(UNIT));
const FRACTION_BITS = memory.data<u32>([0x7fffff]);

/** Turns floats that were multiplied by `SUM_SCALE` into a word's part of the sums. */
export function toFixedPoint(sums: usize, bytes: usize): void {
  const highest = f32x4.splat(WORD_REACH);
  const lowest = f32x4.neg(highest);
  const bias = i32x4.splat(BIAS);
  for (let at = sums; at < sums + bytes; at += 16) {
    const within = f32x4.pmax(f32x4.pmin(v128.load(at), highest), lowest);
    v128.store(at, i32x4.add(i32x4.trunc_sat_f32x4_s(within), bias));
  }
}

/** Turns sums into their sigmoids, as floats. */
export function toSigmoids(sums: usize, bytes: usize): void {
  const a = v128.load32_splat(CUBIC, 0);
  const b = v128.load32_splat(CUBIC, 4);
  const c = v128.load32_splat(CUBIC, 8);
  const one = v128.load32_splat(CUBIC, 12);
  const fractionBits = v128.load32_splat(FRACTION_BITS);
  for (let at = sums; at < sums + bytes; at += 16) {
    const bits = i32x4.shr_u(v128.load(at), 1);
    const fraction = v128.and(bits, fractionBits);
    const wholePower = v128.xor(bits, fraction);
    const m = v128.or(fraction, one);
    const cubic = multiplyAdd(multiplyAdd(f32x4.add(m, a), m, b), m, c);
    v128.store(at, f32x4.div(wholePower, f32x4.sub(wholePower, cubic)));
  }
}
