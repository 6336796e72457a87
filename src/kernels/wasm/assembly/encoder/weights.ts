import { gemm } from '../gemm';
import { STATE_REACH, STATE_SCALE, SUM_SCALE, toFixedPoint } from './fixed-point';
import * as at from './layout';
import { DIMENSIONS, GATE_BYTES, GATES, UNITS, VECTOR_BYTES } from './layout';

/** Converts `at.weights`, once for each model. False if they are too large for fixed point. */
export function prepare(): bool {
  for (let direction: usize = 0; direction < 2; direction++) {
    for (let gate: usize = 0; gate < GATES; gate++) {
      const scale = gate < 3 * UNITS ? SUM_SCALE : 2 * SUM_SCALE;
      const column = at.weights + direction * (DIMENSIONS + UNITS + 1) * GATE_BYTES + gate * 4;
      scaleInput(column, scale, at.inputWeights + direction * GATE_BYTES + gate * 4);
      const pairs = at.recurrentOf(direction) + (gate & ~7) * UNITS * 2 + (gate & 7) * 4;
      if (!roundRecurrent(column + DIMENSIONS * GATE_BYTES, scale, pairs)) return false;
    }
  }
  at.right.packColumns(at.inputWeights, DIMENSIONS, 2 * GATE_BYTES);
  return true;
}

function scaleInput(column: usize, scale: f32, target: usize): void {
  for (let row: usize = 0; row <= DIMENSIONS; row++) {
    const from = row < DIMENSIONS ? row : DIMENSIONS + UNITS;
    store<f32>(target + row * 2 * GATE_BYTES, scale * load<f32>(column + from * GATE_BYTES));
  }
}

function roundRecurrent(column: usize, scale: f32, pairs: usize): bool {
  let reach: f32 = 0;
  for (let unit: usize = 0; unit < UNITS; unit++) {
    const weight = scale * load<f32>(column + unit * GATE_BYTES);
    const rounded = nearest(weight / STATE_SCALE);
    reach += abs(weight);
    if (!(abs(rounded) <= i16.MAX_VALUE && reach <= STATE_REACH)) return false;
    store<i16>(pairs + (unit / 2) * 32 + (unit & 1) * 2, i32(rounded));
  }
  return true;
}

/** projected = vectors · W + bias, for the new vectors and both directions. */
export function project(): void {
  const bias = at.inputWeights + DIMENSIONS * 2 * GATE_BYTES;
  for (let row: usize = 0; row < at.vectorCount; row += at.BLOCK) {
    const count = min(at.BLOCK, at.vectorCount - row);
    const projections = at.projectionOf(at.keptCount + row, 0);
    at.left.packRows(at.vectors + row * VECTOR_BYTES, count, VECTOR_BYTES);
    gemm(count, at.left, at.right, bias, 0, projections, 2 * GATE_BYTES);
    toFixedPoint(projections, count * 2 * GATE_BYTES);
  }
}
