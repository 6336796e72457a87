import { multiplyAdd, tanh } from '../activations';
import { lowHalves, ROUNDER } from '../factor';
import { accumulate } from '../gemm';
import { STATE_SCALE, toSigmoids } from './fixed-point';
import * as at from './layout';
import { ABREAST, GATE_BYTES, HIDDEN_BYTES, STATE_BYTES, UNITS } from './layout';

/* One step in time, for four sentences: a, b, c and d. */

const INPUT = at.gates;
const FORGET = at.gates + 4 * UNITS;
const OUTPUT = at.gates + 8 * UNITS;
const CANDIDATE = at.gates + 12 * UNITS;
const CONSTANTS = memory.data<f32>([1, STATE_SCALE, ROUNDER]);

/**
 * gates = projection + hidden · recurrent weights, in tiles of 4 × 8, from the four projections.
 * At the first step there is no hidden state, and `weights` is 0.
 */
export function sumGates(weights: usize, a: usize, b: usize, c: usize, d: usize): void {
  // The four addresses move too. Left fixed, V8 works each of them out again for every tile.
  for (
    let column: usize = 0;
    column < GATE_BYTES;
    column += 32, a += 32, b += 32, c += 32, d += 32
  ) {
    let a0 = v128.load(a, 0);
    let a1 = v128.load(a, 16);
    let b0 = v128.load(b, 0);
    let b1 = v128.load(b, 16);
    let c0 = v128.load(c, 0);
    let c1 = v128.load(c, 16);
    let d0 = v128.load(d, 0);
    let d1 = v128.load(d, 16);
    if (weights) {
      let pair: usize = 0;
      do {
        const weights0 = v128.load(weights, 0);
        const weights1 = v128.load(weights, 16);
        const ofA = v128.load32_splat(pair, at.hiddens);
        a0 = accumulate(a0, ofA, weights0);
        a1 = accumulate(a1, ofA, weights1);
        const ofB = v128.load32_splat(pair, at.hiddens + HIDDEN_BYTES);
        b0 = accumulate(b0, ofB, weights0);
        b1 = accumulate(b1, ofB, weights1);
        const ofC = v128.load32_splat(pair, at.hiddens + 2 * HIDDEN_BYTES);
        c0 = accumulate(c0, ofC, weights0);
        c1 = accumulate(c1, ofC, weights1);
        const ofD = v128.load32_splat(pair, at.hiddens + 3 * HIDDEN_BYTES);
        d0 = accumulate(d0, ofD, weights0);
        d1 = accumulate(d1, ofD, weights1);
        weights += 32;
        pair += 4;
      } while (pair != 2 * UNITS);
    }
    v128.store(column, a0, at.gates);
    v128.store(column, a1, at.gates + 16);
    v128.store(column, b0, at.gates + GATE_BYTES);
    v128.store(column, b1, at.gates + GATE_BYTES + 16);
    v128.store(column, c0, at.gates + 2 * GATE_BYTES);
    v128.store(column, c1, at.gates + 2 * GATE_BYTES + 16);
    v128.store(column, d0, at.gates + 3 * GATE_BYTES);
    v128.store(column, d1, at.gates + 3 * GATE_BYTES + 16);
  }
}

/** cell = forget · cell + input · candidate */
export function updateCells(): void {
  toSigmoids(at.gates, ABREAST * GATE_BYTES);
  const one = v128.load32_splat(CONSTANTS, 0);
  for (let row: usize = 0; row < ABREAST; row++) {
    let gate = row * GATE_BYTES;
    for (let unit = row * STATE_BYTES; unit < (row + 1) * STATE_BYTES; unit += 16, gate += 16) {
      const sigmoid = v128.load(gate, CANDIDATE);
      const added = f32x4.mul(v128.load(gate, INPUT), f32x4.sub(f32x4.add(sigmoid, sigmoid), one));
      const cell = multiplyAdd(v128.load(gate, FORGET), v128.load(unit, at.cells), added);
      v128.store(unit, cell, at.cells);
    }
  }
  tanh(at.cells, at.squashed, ABREAST * STATE_BYTES);
}

/** hidden = output · tanh(cell), and its maximum so far. */
export function emit(row: usize): void {
  const scale = v128.load32_splat(CONSTANTS, 4);
  const rounder = v128.load32_splat(CONSTANTS, 8);
  let gate = row * GATE_BYTES;
  for (let unit = row * STATE_BYTES; unit < (row + 1) * STATE_BYTES; unit += 16, gate += 16) {
    const hidden = f32x4.mul(v128.load(gate, OUTPUT), v128.load(unit, at.squashed));
    v128.store(unit, f32x4.pmax(hidden, v128.load(unit, at.maxima)), at.maxima);
    v128.store64_lane(unit / 2, lowHalves(multiplyAdd(hidden, scale, rounder)), 0, at.hiddens);
  }
}
