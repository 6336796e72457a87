import { grow, heapEnd, reserve, startAt, top } from '../arena';
import { Factor } from '../factor';

/*
 * The memory of the BiLSTM that scores. Its sizes are the model's, fixed when it is compiled, so
 * that addresses are constants. The host reads those that it needs from the exported globals.
 */

export const DIMENSIONS: usize = 100;
export const UNITS: usize = 50;
/** Input, forget, output and candidate, with no padding between them. */
export const GATES: usize = 4 * UNITS;
export const VECTOR_BYTES: usize = 4 * DIMENSIONS;
export const GATE_BYTES: usize = 4 * GATES;
/** Whole SIMD vectors, so the last two lanes of a state hold values that nothing uses. */
export const STATE_BYTES: usize = (4 * UNITS + 15) & ~15;
export const HIDDEN_BYTES: usize = STATE_BYTES / 2;
/** Sentences that advance together. They are the rows of a tile. */
export const ABREAST: usize = 4;
/** Vectors projected at a time. */
export const BLOCK: usize = 16;

// For the sentences that are running, a row each.
export const spans = memory.data(i32(ABREAST * 8), 16); //              i32, first token and length
export const gates = memory.data(i32(ABREAST * GATE_BYTES + 16), 16); // sums, then f32
export const cells = memory.data(i32(ABREAST * STATE_BYTES), 16); //    f32
export const squashed = memory.data(i32(ABREAST * STATE_BYTES), 16); // f32, tanh of the cells
export const maxima = memory.data(i32(ABREAST * STATE_BYTES), 16); //   f32
export const hiddens = memory.data(i32(ABREAST * HIDDEN_BYTES), 16); // i16

export const left = new Factor();
export const right = new Factor();
startAt(heapEnd());

// For a model.
/** f32 [2, dimensions + units + 1, gates] */
export const weights = reserve(2 * (DIMENSIONS + UNITS + 1) * GATE_BYTES);
/** f32 [dimensions + 1, 2, gates], times `SUM_SCALE` */
export const inputWeights = reserve((DIMENSIONS + 1) * 2 * GATE_BYTES);
/** i16 [2, gates / 8, units / 2, 8, 2], in the order of reading */
export const recurrent = reserve(2 * GATES * UNITS * 2);
reserve(left.place(top, BLOCK, DIMENSIONS));
reserve(right.place(top, 2 * GATES, DIMENSIONS));
/** Sums [keptCount + vectorCount, 2, gates]. What it holds stays in place from call to call. */
const projected = top;

// For a call.
/** Vectors that earlier calls projected, and vectors that come with this one. */
export let keptCount: usize = 0;
export let vectorCount: usize = 0;
export let sentences: usize = 0;
export let vectors: usize = 0; // f32 [vectorCount, dimensions]
export let rows: usize = 0; //    i32 [tokens], each token's row in `projected`
export let starts: usize = 0; //  i32 [sentences + 1], each sentence's first token
export let order: usize = 0; //   i32 [sentences], longest first
export let pooled: usize = 0; //  f32 [sentences, 2, units]

/** Lays out the memory for a batch. Returns false if there is not enough of it. */
export function plan(keptRows: usize, newRows: usize, sentenceCount: usize, tokens: usize): bool {
  keptCount = keptRows;
  vectorCount = newRows;
  sentences = sentenceCount;
  startAt(projectionOf(keptCount + vectorCount, 0));
  vectors = reserve(vectorCount * VECTOR_BYTES);
  rows = reserve(tokens * 4);
  starts = reserve((sentences + 1) * 4);
  order = reserve(sentences * 4);
  pooled = reserve(sentences * 2 * UNITS * 4);
  return grow();
}

export function projectionOf(row: usize, direction: usize): usize {
  return projected + (row * 2 + direction) * GATE_BYTES;
}

export function recurrentOf(direction: usize): usize {
  return recurrent + direction * GATES * UNITS * 2;
}
