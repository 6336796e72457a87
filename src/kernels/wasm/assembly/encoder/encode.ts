import * as at from './layout';
import { ABREAST, STATE_BYTES, UNITS } from './layout';
import { emit, sumGates, updateCells } from './step';
import { project } from './weights';

/** The pooled BiLSTM, with nothing kept for a gradient. Neighbours in `order` run abreast. */
export function encode(): void {
  project();
  for (let direction: usize = 0; direction < 2; direction++) {
    for (let rank: usize = 0; rank < at.sentences; rank += ABREAST) {
      for (let row: usize = 0; row < ABREAST; row++) begin(row, sentenceAt(rank + row), direction);
      run(direction);
      for (let row: usize = 0; row < ABREAST; row++) finish(row, sentenceAt(rank + row), direction);
    }
  }
}

/** The last sentence also fills the rows that are left over. */
function sentenceAt(rank: usize): usize {
  return load<usize>(at.order + min(rank, at.sentences - 1) * 4);
}

function begin(row: usize, sentence: usize, direction: usize): void {
  const first = load<usize>(at.starts + sentence * 4);
  const end = load<usize>(at.starts + sentence * 4, 4);
  store<usize>(row * 8, first, at.spans);
  store<usize>(row * 8, end - first, at.spans + 4);
  for (let unit = row * STATE_BYTES; unit < (row + 1) * STATE_BYTES; unit += 16) {
    v128.store(unit, f32x4.splat(0), at.cells);
    v128.store(unit, f32x4.splat(-1), at.maxima);
  }
  // WebAssembly cannot prefetch. Reading the start of each projection overlaps the waits for them.
  for (let token = first; token < end; token++) load<u32>(projectionOf(token, direction));
}

/** The first row is the longest. One that has ended reads its last word again, and emits nothing. */
function run(direction: usize): void {
  for (let step: usize = 0; step < lengthOf(0); step++) {
    sumGates(
      step ? at.recurrentOf(direction) : 0,
      readAt(0, direction, step),
      readAt(1, direction, step),
      readAt(2, direction, step),
      readAt(3, direction, step),
    );
    updateCells();
    for (let row: usize = 0; row < ABREAST && step < lengthOf(row); row++) emit(row);
  }
}

function finish(row: usize, sentence: usize, direction: usize): void {
  const pooled = at.pooled + (sentence * 2 + direction) * UNITS * 4;
  for (let unit: usize = 0; unit < UNITS * 4; unit += 8) {
    store<u64>(pooled + unit, load<u64>(row * STATE_BYTES + unit, at.maxima));
  }
}

function lengthOf(row: usize): usize {
  return load<usize>(row * 8, at.spans + 4);
}

/** The projection that a row reads at a step. Direction 1 reads from the end. */
function readAt(row: usize, direction: usize, step: usize): usize {
  const last = lengthOf(row) - 1;
  const place = direction ? last - min(step, last) : min(step, last);
  return projectionOf(load<usize>(row * 8, at.spans) + place, direction);
}

function projectionOf(token: usize, direction: usize): usize {
  return at.projectionOf(load<usize>(at.rows + token * 4), direction);
}
