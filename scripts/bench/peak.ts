import * as tf from '@tensorflow/tfjs-core';
import asc from 'assemblyscript/asc';
import { runContest } from '../../src/benchmark/contest';
import { Backends } from '../../src/kernels/backends';
import { runOn } from '../../src/kernels/device';
import { pack } from '../../src/kernels/packing';
import { nodeAssets } from '../../src/platform/node';
import { LSTM_UNITS } from '../../src/specificity/model';
import { DIMENSIONS } from '../../src/text/vector-file';

const SENTENCES = 1000;
const LENGTH = 20;
const WORDS = 1000;
const CHAINS = 12;
const PRODUCTS_AN_INSTRUCTION = 8;

/** The kernel's two instructions in independent chains, with nothing to load or store. */
async function compilePeak(): Promise<(rounds: number) => number> {
  const sums = Array.from({ length: CHAINS }, (_, chain) => `sum${chain}`);
  const source = `export function spin(rounds: i32): i32 {
    const factor = i32x4.splat(rounds);
    ${sums.map((sum, chain) => `let ${sum} = i32x4.splat(rounds + ${chain});`).join('\n')}
    while (rounds--) {
      ${sums.map((sum) => `${sum} = i32x4.add(${sum}, i32x4.dot_i16x8_s(${sum}, factor));`).join('\n')}
    }
    return ${sums.map((sum) => `i32x4.extract_lane(${sum}, 0)`).join(' + ')};
  }`;
  const { binary, error } = await asc.compileString(source, { optimizeLevel: 3, enable: ['simd'] });
  if (error) throw error;
  const { instance } = await WebAssembly.instantiate(binary as BufferSource);
  return instance.exports.spin as (rounds: number) => number;
}

/** The kernel that scores, beside the core's peak. Only the recurrent products count as work. */
export async function measurePeak(): Promise<void> {
  const { wasm } = await Backends.start(nodeAssets, 'wasm');
  const spin = await compilePeak();
  const products = SENTENCES * (LENGTH - 1) * 2 * LSTM_UNITS * 4 * LSTM_UNITS;
  const packing = pack(
    Array.from({ length: SENTENCES }, (_, sentence) =>
      Array.from({ length: LENGTH }, (_, place) => (sentence * LENGTH + place) % WORDS),
    ),
  );
  const tensors = runOn(wasm, () => ({
    vectors: tf.randomNormal<tf.Rank.R2>([WORDS, DIMENSIONS], 0, 0.5),
    weights: tf.randomNormal<tf.Rank.R3>([2, DIMENSIONS + LSTM_UNITS + 1, 4 * LSTM_UNITS], 0, 0.1),
  }));
  const { ours, baseline, ratio } = await runContest({
    job: 'peak',
    unit: 'multiply-adds',
    work: products / 1e9,
    rounds: 21,
    ours: () => wasm.encode({ ...tensors, packing }).dispose(),
    baseline: () => void spin(products / (CHAINS * PRODUCTS_AN_INSTRUCTION)),
    dispose: () => tf.dispose(tensors),
  });
  console.log(
    `The BiLSTM does ${ours.toFixed(1)} billion multiply-adds a second, and the core at most ` +
      `${baseline.toFixed(1)}: ${(100 * ratio).toFixed(0)}%.`,
  );
}
