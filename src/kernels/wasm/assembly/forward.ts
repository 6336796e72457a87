import { sigmoid, tanh } from './activations';
import { gemm, multiplyTwoRows } from './gemm';
import * as at from './layout';

export function forward(): void {
  for (let direction: usize = 0; direction < 2; direction++) {
    project(direction);
    const recurrent = at.weights + at.weightOffset(direction) + at.dimensions * at.gateBytes;
    at.right.packColumns(recurrent, at.units, at.gateBytes);
    let place = at.taping ? direction * at.tokenCount : 0;
    for (let first: usize = 0; first < at.sentences; first += at.GROUP) {
      place = runGroup(direction, first, place);
    }
  }
}

/** projected = vectors · W + bias, once for each vector however many tokens read it. */
function project(direction: usize): void {
  const weights = at.weights + at.weightOffset(direction);
  const bias = weights + (at.dimensions + at.units) * at.gateBytes;
  at.right.packColumns(weights, at.dimensions, at.gateBytes);
  for (let row: usize = 0; row < at.vectorCount; row += at.BLOCK) {
    const count = min(at.BLOCK, at.vectorCount - row);
    at.left.packRows(at.vectors + row * at.vectorBytes, count, at.vectorBytes);
    const projected = at.projectionOf(row, direction);
    gemm(count, at.left, at.right, bias, 0, projected, 2 * at.gateBytes);
  }
}

/** Runs a group, with the recurrent weights in `at.right`, and returns the next free place. */
function runGroup(direction: usize, first: usize, place: usize): usize {
  const state = at.stateBytes;
  const stride = at.gateBytes;
  let previous = place;
  for (let step: usize = 0; ; step++) {
    const running = at.runningAt(first, step);
    if (running == 0) break;
    const gates = at.gates + place * stride;
    const cells = at.cells + place * state;
    const hiddens = at.hiddens + place * state;
    const lastCells = step ? at.cells + previous * state : at.zeros;
    const lastHiddens = at.hiddens + previous * state;

    findProjections(direction, first, running, step);
    if (step > 0) addRecurrent(lastHiddens, running, gates);
    for (let rank: usize = 0; rank < running; rank++) {
      const sums = step ? gates + rank * stride : projectionAt(rank);
      updateCell(sums, gates + rank * stride, lastCells + rank * state, cells + rank * state);
    }
    tanh(cells, hiddens, running * state);
    for (let rank: usize = 0; rank < running; rank++) {
      const pooled = at.pooled + at.pooledOffset(at.sentenceAt(first + rank), direction);
      emit(gates + rank * stride + 2 * state, hiddens + rank * state, pooled, step == 0);
    }

    previous = place;
    if (at.taping) place += running;
  }
  return place;
}

/**
 * Notes where each sentence's next projection lies. WebAssembly cannot prefetch, so this reads the
 * start of each: the waits for memory overlap, and the processor then fetches the rest by itself.
 */
function findProjections(direction: usize, first: usize, running: usize, step: usize): void {
  for (let rank: usize = 0; rank < running; rank++) {
    const row = at.rowAt(at.sentenceAt(first + rank), direction, step);
    const projection = at.projectionOf(row, direction);
    store<usize>(at.projections + rank * 4, projection);
    load<u32>(projection, 0);
    load<u32>(projection, 64);
    load<u32>(projection, 128);
  }
}

function projectionAt(rank: usize): usize {
  return load<usize>(at.projections + rank * 4);
}

/** gates = projection + lastHidden · recurrent weights */
function addRecurrent(lastHiddens: usize, running: usize, gates: usize): void {
  at.left.packRows(lastHiddens, running, at.stateBytes);
  for (let rank: usize = 0; rank < running; rank += 2) {
    const next = min(rank + 1, running - 1);
    const upper = projectionAt(rank);
    multiplyTwoRows(at.left, at.right, rank, next, upper, projectionAt(next), gates, at.gateBytes);
  }
}

/** Activates the sums into `gates`. Then cell = forget · lastCell + input · candidate. */
function updateCell(sums: usize, gates: usize, lastCell: usize, cell: usize): void {
  const state = at.stateBytes;
  const candidate = gates + 3 * state;
  sigmoid(sums, gates, 3 * state);
  tanh(sums + 3 * state, candidate, state);
  for (let unit: usize = 0; unit < state; unit += 16) {
    const kept = f32x4.mul(v128.load(gates + state + unit), v128.load(lastCell + unit));
    const added = f32x4.mul(v128.load(gates + unit), v128.load(candidate + unit));
    v128.store(cell + unit, f32x4.add(kept, added));
  }
}

/** hidden = output · tanh(cell), where `hidden` arrives holding tanh(cell); and its maximum. */
function emit(outputGate: usize, hidden: usize, pooled: usize, isFirst: bool): void {
  const state = at.stateBytes;
  const best = isFirst ? hidden : pooled;
  for (let unit: usize = 0; unit < state; unit += 16) {
    const value = f32x4.mul(v128.load(outputGate + unit), v128.load(hidden + unit));
    v128.store(hidden + unit, value);
    v128.store(pooled + unit, f32x4.pmax(value, v128.load(best + unit)));
  }
}
