import { grow, heapEnd, reserve, startAt, top } from './arena';
import { Factor } from './factor';

/*
 * The memory of one call. The host reads the addresses from the exported globals.
 *
 * Units are padded to a multiple of four, so a state takes `stateBytes` and the four gates
 * (input, forget, output, candidate) take four times that. Padded units have zero weights and stay
 * at zero. Sentences are taken in groups, longest first, so those that are still running at a time
 * step are the first rows of its matrices. Each (step, sentence) has a *place* on the tape; places
 * are numbered group by group and step by step.
 */

/** Sentences that advance together: few enough that their states stay in the nearest caches. */
export const GROUP: usize = 32;
/** Vectors projected, or places summed into the weights' gradient, at a time. */
export const BLOCK: usize = 64;

export let dimensions: usize = 0;
export let units: usize = 0;
export let sentences: usize = 0;
export let vectorCount: usize = 0;
export let tokenCount: usize = 0;
/** A vector, and [vector, state, 1], each padded to a multiple of four. */
export let vectorBytes: usize = 0;
export let operandBytes: usize = 0;
export let stateBytes: usize = 0;
export let gateBytes: usize = 0;
/** A state padded to the 16 columns of a tile, for where it is the result of a product. */
export let wideStateBytes: usize = 0;
/** Whether every place is kept for the backward pass, or only the current step. */
export let taping = false;

export let vectors: usize = 0; //   f32 [vectorCount, vector]
export let weights: usize = 0; //   f32 [2, dimensions + units + 1, gates]
export let rows: usize = 0; //      i32 [tokenCount], each token's row in `vectors`
export let starts: usize = 0; //    i32 [sentences + 1], each sentence's first token
export let order: usize = 0; //     i32 [sentences], longest first
export let pooled: usize = 0; //    f32 [sentences, 2, state]
export let dPooled: usize = 0; //   f32 [sentences, 2, state]
export let dWeights: usize = 0; //  as `weights`
export let projected: usize = 0; // f32 [vectorCount, 2, gates]
export let projections: usize = 0; // usize [GROUP], what the running sentences read from it
export let gates: usize = 0; //     f32 [2, places, gates], after their activations
export let cells: usize = 0; //     f32 [2, places, state]
export let hiddens: usize = 0; //   f32 [2, places, state]
export let operands: usize = 0; //  f32 [tokenCount, operand], what each place read
export let recurrentT: usize = 0; // f32 [gates, wide state], the recurrent weights transposed
export let dHiddens: usize = 0; //  f32 [GROUP, wide state]
export let dCells: usize = 0; //    f32 [GROUP, state]
export let zeros: usize = 0;

export const left = new Factor();
export const right = new Factor();

/** The two factors are all that is ever allocated, and they lie below this. */
const BASE = heapEnd();

/** Lays out the memory for a batch. Returns false if there is not enough of it. */
export function plan(
  vectorRows: usize,
  vectorSize: usize,
  unitCount: usize,
  sentenceCount: usize,
  tokens: usize,
  keepTape: bool,
): bool {
  vectorCount = vectorRows;
  dimensions = vectorSize;
  units = unitCount;
  sentences = sentenceCount;
  tokenCount = tokens;
  taping = keepTape;
  vectorBytes = (dimensions * 4 + 15) & ~15;
  operandBytes = ((dimensions + units + 1) * 4 + 15) & ~15;
  stateBytes = (units * 4 + 15) & ~15;
  gateBytes = stateBytes * 4;
  wideStateBytes = (stateBytes + 63) & ~63;

  const weightBytes = weightOffset(2);
  const places = taping ? tokenCount * 2 : GROUP;
  startAt(BASE);
  projected = reserve(vectorCount * 2 * gateBytes);
  vectors = reserve(vectorCount * vectorBytes);
  weights = reserve(weightBytes);
  rows = reserve(tokenCount * 4);
  starts = reserve((sentences + 1) * 4);
  order = reserve(sentences * 4);
  pooled = reserve(sentences * 2 * stateBytes);
  dPooled = reserve(taping ? sentences * 2 * stateBytes : 0);
  dWeights = reserve(taping ? weightBytes : 0);
  projections = reserve(GROUP * 4);
  gates = reserve(places * gateBytes);
  cells = reserve(places * stateBytes);
  hiddens = reserve(places * stateBytes);
  operands = reserve(taping ? tokenCount * operandBytes : 0);
  recurrentT = reserve(stateBytes * wideStateBytes);
  dHiddens = reserve(GROUP * wideStateBytes);
  dCells = reserve(GROUP * stateBytes);
  zeros = reserve(GROUP * gateBytes);
  const side = max(BLOCK, max(operandBytes, gateBytes) / 4);
  reserve(left.place(top, side, side));
  reserve(right.place(top, side, side));

  if (!grow()) return false;
  memory.fill(zeros, 0, GROUP * gateBytes);
  return true;
}

export function sentenceAt(rank: usize): usize {
  return load<u32>(order + rank * 4);
}

export function lengthOf(sentence: usize): usize {
  return load<u32>(starts + sentence * 4, 4) - load<u32>(starts + sentence * 4);
}

/** The row that a sentence reads at a step. Direction 1 reads from its end. */
export function rowAt(sentence: usize, direction: usize, step: usize): usize {
  const start = starts + sentence * 4;
  const token = direction ? load<usize>(start, 4) - 1 - step : load<usize>(start) + step;
  return load<u32>(rows + token * 4);
}

export function projectionOf(row: usize, direction: usize): usize {
  return projected + (row * 2 + direction) * gateBytes;
}

/** How many of the group that begins at rank `first` are still running at a step. */
export function runningAt(first: usize, step: usize): usize {
  let count = min(GROUP, sentences - first);
  while (count > 0 && lengthOf(sentenceAt(first + count - 1)) <= step) count--;
  return count;
}

/** Where one direction's weights begin, from the start of `weights` or `dWeights`. */
export function weightOffset(direction: usize): usize {
  return direction * (dimensions + units + 1) * gateBytes;
}

/** Where a sentence's maximum over time is, from the start of `pooled` or `dPooled`. */
export function pooledOffset(sentence: usize, direction: usize): usize {
  return (sentence * 2 + direction) * stateBytes;
}
