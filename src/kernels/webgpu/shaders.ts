/*
 * The fused BiLSTM in WGSL: two dispatches forward and two backward, whatever the lengths.
 *
 * TensorFlow.js declares each input under its name and the output as `result`, all as flat arrays,
 * and supplies `uniforms`, `localIndex`, `workgroupId` and the thread's index. The four gates of a
 * unit travel as one vec4: input, forget, output, candidate.
 *
 *   projected  [vector rows, 2, 4, UNITS]
 *   states     [sentences, 2, UNITS]          the maxima; and then, when recording,
 *              [tokens, 2, 6, UNITS]          the four gates, the cell and the hidden state
 *   dGates     [tokens, 2, 4, UNITS]
 */

export const UNIFORMS = 'sentences: i32, vectorRows: i32, recording: i32,';
export const WORKGROUP_SIZE = 64;

export function prelude(dimensions: number, units: number): string {
  return /* wgsl */ `
    const DIMENSIONS = ${dimensions};
    const UNITS = ${units};
    const WEIGHT_ROWS = DIMENSIONS + UNITS + 1;
    const CELL = 4 * UNITS;
    const HIDDEN = 5 * UNITS;

    fn gatesAt(row: i32, direction: i32) -> i32 {
      return (row * 2 + direction) * 4 * UNITS;
    }

    fn weightsAt(direction: i32, row: i32) -> i32 {
      return (direction * WEIGHT_ROWS + row) * 4 * UNITS;
    }

    fn tapeAt(token: i32, direction: i32) -> i32 {
      return (uniforms.sentences * 2 + (token * 2 + direction) * 6) * UNITS;
    }

    // Some drivers overflow on large arguments.
    fn safeTanh(x: f32) -> f32 {
      return tanh(clamp(x, -15.0, 15.0));
    }
  `;
}

/** Declares `gatesOf_<array>(at)`, which gathers a unit's four gates. */
function gateReader(array: string): string {
  return /* wgsl */ `
    fn gatesOf_${array}(at: i32) -> vec4f {
      return vec4f(
        ${array}[at], ${array}[at + UNITS], ${array}[at + 2 * UNITS], ${array}[at + 3 * UNITS]
      );
    }
  `;
}

const GATE_WRITER = /* wgsl */ `
  fn writeGates(at: i32, gates: vec4f) {
    for (var gate = 0; gate < 4; gate++) {
      result[at + gate * UNITS] = gates[gate];
    }
  }
`;

/** For the shaders with a workgroup for each sentence and direction, and a thread for each unit. */
const SENTENCE = /* wgsl */ `
  var<workgroup> sharedSpan: vec2i;

  // A loop may hold a barrier only if its bound is known to be the same in every thread.
  fn sentenceSpan() -> vec2i {
    if (localIndex == 0u) {
      sharedSpan = vec2i(starts[workgroupId.x], starts[workgroupId.x + 1u]);
    }
    return workgroupUniformLoad(&sharedSpan);
  }

  fn tokenAt(span: vec2i, direction: i32, step: i32) -> i32 {
    return select(span.x + step, span.y - 1 - step, direction == 1);
  }
`;

/** projected = vectors · W + bias. One thread for each vector, direction and unit. */
export const PROJECT = /* wgsl */ `
  ${gateReader('weights')}
  ${GATE_WRITER}

  fn main(index: i32) {
    let unit = index % UNITS;
    let direction = index / UNITS % 2;
    let row = index / UNITS / 2;
    if (row >= uniforms.vectorRows) { return; }

    var sum = gatesOf_weights(weightsAt(direction, WEIGHT_ROWS - 1) + unit);
    for (var k = 0; k < DIMENSIONS; k++) {
      sum += vectors[row * DIMENSIONS + k] * gatesOf_weights(weightsAt(direction, k) + unit);
    }
    writeGates(gatesAt(row, direction) + unit, sum);
  }
`;

export const FORWARD = /* wgsl */ `
  ${gateReader('weights')}
  ${gateReader('projected')}
  ${GATE_WRITER}
  ${SENTENCE}

  // Steps write to the two halves in turn, so that one barrier a step is enough.
  var<workgroup> hiddens: array<array<f32, UNITS>, 2>;

  fn main(unused: i32) {
    let span = sentenceSpan();
    let direction = i32(workgroupId.y);
    let unit = i32(localIndex);
    var cell = 0.0;
    var best = -1.0;

    for (var step = 0; step < span.y - span.x; step++) {
      let token = tokenAt(span, direction, step);
      var sum = gatesOf_projected(gatesAt(rows[token], direction) + unit);
      for (var k = 0; k < UNITS; k++) {
        sum += hiddens[step % 2][k] * gatesOf_weights(weightsAt(direction, DIMENSIONS + k) + unit);
      }
      let gates = vec4f(1.0 / (1.0 + exp(-max(sum.xyz, vec3f(-30.0)))), safeTanh(sum.w));
      cell = gates.y * cell + gates.x * gates.w;
      let hidden = gates.z * safeTanh(cell);
      best = max(best, hidden);
      hiddens[1 - step % 2][unit] = hidden;

      if (uniforms.recording == 1) {
        let tape = tapeAt(token, direction) + unit;
        writeGates(tape, gates);
        result[tape + CELL] = cell;
        result[tape + HIDDEN] = hidden;
      }
      workgroupBarrier();
    }
    result[(i32(workgroupId.x) * 2 + direction) * UNITS + unit] = best;
  }
`;

/** Backpropagation through time, as far as the gradient of each token's gates. */
export const BACKWARD = /* wgsl */ `
  ${gateReader('weights')}
  ${gateReader('states')}
  ${GATE_WRITER}
  ${SENTENCE}

  var<workgroup> laterGradients: array<array<vec4f, UNITS>, 2>;

  fn main(unused: i32) {
    let span = sentenceSpan();
    let direction = i32(workgroupId.y);
    let unit = i32(localIndex);
    let pooledAt = (i32(workgroupId.x) * 2 + direction) * UNITS + unit;
    let recurrent = weightsAt(direction, DIMENSIONS + unit);
    var dBest = dPooled[pooledAt];
    var dCell = 0.0;

    for (var step = span.y - span.x - 1; step >= 0; step--) {
      let token = tokenAt(span, direction, step);
      let tape = tapeAt(token, direction) + unit;
      var dHidden = 0.0;
      for (var k = 0; k < UNITS; k++) {
        dHidden += dot(laterGradients[step % 2][k], gatesOf_weights(recurrent + k));
      }
      // A maximum's gradient goes to the last step that reached it, and to no other.
      if (states[tape + HIDDEN] == states[pooledAt]) {
        dHidden += dBest;
        dBest = 0.0;
      }

      var lastCell = 0.0;
      if (step > 0) {
        lastCell = states[tapeAt(tokenAt(span, direction, step - 1), direction) + unit + CELL];
      }
      let gates = gatesOf_states(tape);
      let tanhCell = safeTanh(states[tape + CELL]);
      dCell += dHidden * gates.z * (1.0 - tanhCell * tanhCell);
      let slopes = vec4f(gates.xyz * (1.0 - gates.xyz), 1.0 - gates.w * gates.w);
      let dGates =
        slopes * vec4f(dCell * gates.w, dCell * lastCell, dHidden * tanhCell, dCell * gates.x);
      dCell *= gates.y;

      writeGates(gatesAt(token, direction) + unit, dGates);
      laterGradients[1 - step % 2][unit] = dGates;
      workgroupBarrier();
    }
  }
`;

/** dWeights = Σ [vector, last hidden state, 1]ᵀ · dGates. One thread for each row and unit. */
export const WEIGHT_GRADIENT = /* wgsl */ `
  ${gateReader('dGates')}
  ${GATE_WRITER}

  fn operand(row: i32, token: i32, span: vec2i, direction: i32) -> f32 {
    if (row < DIMENSIONS) { return vectors[rows[token] * DIMENSIONS + row]; }
    if (row == WEIGHT_ROWS - 1) { return 1.0; }
    let previous = token + 2 * direction - 1;
    if (previous < span.x || previous >= span.y) { return 0.0; }
    return states[tapeAt(previous, direction) + HIDDEN + row - DIMENSIONS];
  }

  fn main(index: i32) {
    let unit = index % UNITS;
    let row = index / UNITS % WEIGHT_ROWS;
    let direction = index / UNITS / WEIGHT_ROWS;
    if (direction >= 2) { return; }

    var sum = vec4f();
    for (var sentence = 0; sentence < uniforms.sentences; sentence++) {
      let span = vec2i(starts[sentence], starts[sentence + 1]);
      for (var token = span.x; token < span.y; token++) {
        sum += operand(row, token, span, direction) * gatesOf_dGates(gatesAt(token, direction) + unit);
      }
    }
    writeGates(weightsAt(direction, row) + unit, sum);
  }
`;
