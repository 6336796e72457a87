/** What the kernel suite asks of a backend. It runs in Node for WASM, and in Chromium for WebGPU. */
import '@tensorflow/tfjs';
import * as tf from '@tensorflow/tfjs-core';
import { countGpuCalls } from '../scripts/bench/gpu-calls';
import { Backends } from '../src/kernels/backends';
import { pooledBiLstm } from '../src/kernels/bilstm';
import { compute } from '../src/kernels/device';
import { pack } from '../src/kernels/packing';
import { stockPerceptron } from '../src/kernels/perceptron';
import { referenceBiLstm } from '../src/kernels/reference';
import { loadBundledModel } from '../src/specificity/bundled';
import { startEngine } from '../src/specificity/engine';
import { paperSettings } from '../src/specificity/settings';
import { Embedding } from '../src/specificity/batches';
import { readExample } from '../src/specificity/examples';
import { MeanTeacher } from '../src/specificity/training/mean-teacher';
import { Random } from '../src/stats/random';
import { loadLexicon } from '../src/text/lexicon';

export interface Problem {
  dimensions: number;
  units: number;
  lengths: number[];
  /** Multiplies the vectors. A large one saturates the gates. */
  gain?: number;
  /** Multiplies the weights. */
  weightGain?: number;
}

export function dataOf({ dimensions, units, lengths, gain = 1, weightGain = 1 }: Problem) {
  const random = new Random(7);
  const normals = (length, scale) => Float32Array.from({ length }, () => scale * random.normal());
  const rows = lengths.reduce((total, length) => total + length);
  return {
    rows,
    vectors: normals(rows * dimensions, gain),
    weights: normals(
      2 * (dimensions + units + 1) * 4 * units,
      weightGain / Math.sqrt(dimensions + units),
    ),
    // The loss is the sum of the result times these.
    direction: normals(lengths.length * 2 * units, 1),
    // Rows are drawn with replacement, so that some tokens share one.
    packing: pack(lengths.map((length) => Array.from({ length }, () => random.below(rows)))),
  };
}

/** Throws, and does not fall back, if the backend is missing or reports an error. */
async function deviceOf(assets, backend) {
  const backends = await Backends.start(assets, backend);
  const device = await backends.run(Infinity, async (chosen) => chosen);
  if (device.name !== backend) throw new Error(backends.status.notice);
  return device;
}

/** The op's values and its gradient, or for weights that were moved, its values alone. */
export async function biLstm(assets, backend, op: 'fused' | 'reference', problem, movedWeights?) {
  const device = await deviceOf(assets, backend);
  const { dimensions, units, lengths } = problem;
  const data = dataOf(problem);
  const weights = () =>
    tf.tensor3d(movedWeights ?? data.weights, [2, dimensions + units + 1, 4 * units]);
  const pooled = (weights) =>
    (op === 'fused' ? pooledBiLstm : referenceBiLstm)({
      vectors: tf.tensor2d(data.vectors, [data.rows, dimensions]),
      weights,
      packing: data.packing,
    });
  const direction = () => tf.tensor2d(data.direction, [lengths.length, 2 * units]);
  return {
    values: [...(await compute(device, () => pooled(weights())))],
    gradient: !movedWeights && [
      ...(await compute(device, () => tf.grad(pooled)(weights(), direction()))),
    ],
  };
}

/** The values of the BiLSTM that scores. The second call finds every word projected already. */
export async function encode(assets, backend, problem) {
  const device = await deviceOf(assets, backend);
  const { dimensions, units } = problem;
  const { rows, vectors, weights, packing } = dataOf(problem);
  const values = await compute(device, () => {
    const inputs = {
      vectors: tf.tensor2d(vectors, [rows, dimensions]),
      weights: tf.tensor3d(weights, [2, dimensions + units + 1, 4 * units]),
      packing,
    };
    return tf.concat([device.encode(inputs), device.encode(inputs)]);
  });
  return [...values];
}

/** Two inputs through dense layers of these widths. */
export async function perceptron(
  assets,
  backend,
  op: 'fused' | 'reference',
  rows,
  widths,
  gain = 1,
) {
  const device = await deviceOf(assets, backend);
  const normals = (shape, seed) =>
    tf.randomNormal(shape, 0, gain / Math.sqrt(shape[0]), 'float32', seed);
  const values = await compute(device, () =>
    (op === 'fused' ? device.perceptron : stockPerceptron)(
      [widths[0] - 2, 2].map((width) => tf.randomNormal([rows, width], 0, 1, 'float32', width)),
      widths.slice(1).map((width, layer) => ({
        kernel: normals([widths[layer], width], 1 + layer),
        bias: normals([width], 11 + layer),
      })),
    ),
  );
  return [...values];
}

export async function score(assets, backend, sentences: string[]) {
  const engine = await startEngine(assets, { backend });
  const scores = await engine.score(await loadBundledModel(assets, 'general'), sentences);
  engine.dispose();
  return { scores: scores.map(({ specificity }) => specificity), status: engine.backend };
}

/** Steps of SE+AD on the sentences, and what they cost. */
export async function train(assets, backend, sentences: string[], steps: number) {
  const device = await deviceOf(assets, backend);
  const tensors = tf.memory().numTensors;
  const embedding = new Embedding(await loadLexicon(assets), device);
  const examples = sentences.map((sentence) => readExample(embedding.lexicon, sentence));
  const half = examples.length / 2;
  const data = {
    source: examples.slice(0, half),
    labels: Array.from({ length: half }, (_, index) => index % 2),
    target: examples.slice(half),
    isWarm: true,
  };
  const model = await loadBundledModel(assets, 'general');
  const trainer = new MeanTeacher(embedding, model, paperSettings(), false, new Random(1));
  const curve = [];
  let cost;
  while (curve.length < steps) {
    cost = await countGpuCalls(() => trainer.step(data));
    curve.push(await trainer.takeLosses());
  }
  trainer.dispose();
  embedding.dispose();
  return { curve, cost, leaked: tf.memory().numTensors - tensors };
}

export async function costOfScoring(assets, sentences: string[]) {
  return countGpuCalls(() => score(assets, 'webgpu', sentences));
}

/** Breaks the GPU in one of two ways, and then scores. */
export async function scoreAfterFault(assets, fault: 'bad shader' | 'lost device', sentences) {
  await deviceOf(assets, 'webgpu');
  const { device } = tf.backend();
  if (fault === 'lost device') device.destroy();
  else device.createShaderModule({ code: 'not WGSL' });
  return score(assets, 'webgpu', sentences);
}
