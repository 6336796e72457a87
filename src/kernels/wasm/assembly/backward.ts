import { tanh } from './activations';
import { gemm } from './gemm';
import * as at from './layout';

/** Backpropagation through time. It spends the tape: each place's gates become their gradient. */
export function backward(): void {
  const groups = (at.sentences + at.GROUP - 1) / at.GROUP;
  for (let direction: usize = 0; direction < 2; direction++) {
    transposeRecurrent(direction);
    at.right.packColumns(at.recurrentT, at.gateBytes / 4, at.wideStateBytes);
    let end = (direction + 1) * at.tokenCount;
    for (let group = groups; group > 0; group--) {
      end = unwindGroup(direction, (group - 1) * at.GROUP, end);
    }
    sumWeightGradient(direction);
  }
}

function transposeRecurrent(direction: usize): void {
  const recurrent = at.weights + at.weightOffset(direction) + at.dimensions * at.gateBytes;
  const columns = at.gateBytes / 4;
  memory.fill(at.recurrentT, 0, columns * at.wideStateBytes);
  for (let unit: usize = 0; unit < at.units; unit++) {
    for (let column: usize = 0; column < columns; column++) {
      const weight = load<f32>(recurrent + unit * at.gateBytes + column * 4);
      store<f32>(at.recurrentT + column * at.wideStateBytes + unit * 4, weight);
    }
  }
}

/** Runs a group whose places stop at `end` from its last step to its first; returns their start. */
function unwindGroup(direction: usize, first: usize, end: usize): usize {
  const state = at.stateBytes;
  const stride = at.gateBytes;
  const wide = at.wideStateBytes;
  memory.fill(at.dHiddens, 0, at.GROUP * wide);
  memory.fill(at.dCells, 0, at.GROUP * state);
  let place = end;
  for (let step = at.lengthOf(at.sentenceAt(first)); step-- > 0;) {
    const running = at.runningAt(first, step);
    place -= running;
    const previous = step ? place - at.runningAt(first, step - 1) : 0;
    const lastCells = step ? at.cells + previous * state : at.zeros;
    const lastHiddens = step ? at.hiddens + previous * state : at.zeros;

    // This step's cells have served the step after it, and are needed again only through tanh.
    const cells = at.cells + place * state;
    tanh(cells, cells, running * state);
    for (let rank: usize = 0; rank < running; rank++) {
      const sentence = at.sentenceAt(first + rank);
      const dHidden = at.dHiddens + rank * wide;
      unpool(at.hiddens + (place + rank) * state, at.pooledOffset(sentence, direction), dHidden);
      unwindCell(place + rank, lastCells + rank * state, dHidden, at.dCells + rank * state);
      const row = at.rowAt(sentence, direction, step);
      noteOperand(place + rank - direction * at.tokenCount, row, lastHiddens + rank * state);
    }
    if (step > 0) {
      at.left.packRows(at.gates + place * stride, running, stride);
      gemm(running, at.left, at.right, at.zeros, 0, at.dHiddens, wide);
    }
  }
  return place;
}

/** A maximum's gradient goes to the last step that reached it, and to no other. */
function unpool(hidden: usize, pooledOffset: usize, dHidden: usize): void {
  for (let unit: usize = 0; unit < at.stateBytes; unit += 16) {
    const reached = f32x4.eq(v128.load(hidden + unit), v128.load(at.pooled + pooledOffset + unit));
    const dPooled = v128.load(at.dPooled + pooledOffset + unit);
    v128.store(dHidden + unit, f32x4.add(v128.load(dHidden + unit), v128.and(dPooled, reached)));
    v128.store(at.dPooled + pooledOffset + unit, v128.andnot(dPooled, reached));
  }
}

function unwindCell(place: usize, lastCell: usize, dHiddens: usize, dCells: usize): void {
  const state = at.stateBytes;
  const one = f32x4.splat(1);
  for (let unit: usize = 0; unit < state; unit += 16) {
    const gates = at.gates + place * at.gateBytes + unit;
    const input = v128.load(gates);
    const forget = v128.load(gates + state);
    const output = v128.load(gates + 2 * state);
    const candidate = v128.load(gates + 3 * state);
    const tanhCell = v128.load(at.cells + place * state + unit);

    const dHidden = v128.load(dHiddens + unit);
    const throughOutput = throughTanh(f32x4.mul(dHidden, output), tanhCell, one);
    const dCell = f32x4.add(v128.load(dCells + unit), throughOutput);
    const dForget = f32x4.mul(dCell, v128.load(lastCell + unit));
    v128.store(gates, throughSigmoid(f32x4.mul(dCell, candidate), input, one));
    v128.store(gates + state, throughSigmoid(dForget, forget, one));
    v128.store(gates + 2 * state, throughSigmoid(f32x4.mul(dHidden, tanhCell), output, one));
    v128.store(gates + 3 * state, throughTanh(f32x4.mul(dCell, input), candidate, one));
    v128.store(dCells + unit, f32x4.mul(dCell, forget));
  }
}

function throughSigmoid(gradient: v128, value: v128, one: v128): v128 {
  return f32x4.mul(gradient, f32x4.mul(value, f32x4.sub(one, value)));
}

function throughTanh(gradient: v128, value: v128, one: v128): v128 {
  return f32x4.mul(gradient, f32x4.sub(one, f32x4.mul(value, value)));
}

/** Writes down [vector, last hidden state, 1], which the weights multiplied at this place. */
function noteOperand(index: usize, row: usize, lastHidden: usize): void {
  const vectorBytes = at.dimensions * 4;
  const operand = at.operands + index * at.operandBytes;
  memory.copy(operand, at.vectors + row * at.vectorBytes, vectorBytes);
  memory.copy(operand + vectorBytes, lastHidden, at.units * 4);
  store<f32>(operand + vectorBytes + at.units * 4, 1);
}

/** dWeights = operandsᵀ · dGates */
function sumWeightGradient(direction: usize): void {
  const rows = at.dimensions + at.units + 1;
  const stride = at.gateBytes;
  const sums = at.dWeights + at.weightOffset(direction);
  memory.fill(sums, 0, rows * stride);
  for (let index: usize = 0; index < at.tokenCount; index += at.BLOCK) {
    const count = min(at.BLOCK, at.tokenCount - index);
    at.left.packColumns(at.operands + index * at.operandBytes, count, at.operandBytes);
    at.right.packColumns(at.gates + (direction * at.tokenCount + index) * stride, count, stride);
    gemm(rows, at.left, at.right, sums, stride, sums, stride);
  }
}
