import * as tf from '@tensorflow/tfjs-core';
import { sizesOf, type BiLstmInputs, type BiLstmKernel, type Recording } from '../bilstm';
import { longestFirst } from '../packing';
import { allocate, viewOf } from './heap';
import { Projections } from './projections';

type Region =
  'vectors' | 'weights' | 'rows' | 'starts' | 'order' | 'pooled' | 'dPooled' | 'dWeights';

/** What assembly/index.ts exports. Its layout.ts describes each region. */
interface Module extends Record<Region, { value: number }> {
  memory: WebAssembly.Memory;
  plan(
    keptRows: number,
    newRows: number,
    dimensions: number,
    units: number,
    sentences: number,
    tokens: number,
    keepTape: boolean,
  ): boolean;
  forward(): void;
  backward(): void;
}

/** Runs the SIMD kernel, which has a memory of its own: tensors are copied in and out. */
export class WasmBiLstm implements BiLstmKernel {
  /** The tape is far larger than the inputs, so it stays in the module. This is whose it is. */
  private taped: BiLstmInputs | null = null;

  private readonly projections = new Projections();

  private constructor(private readonly module: Module) {}

  static async compile(binary: BufferSource): Promise<WasmBiLstm> {
    const { instance } = await WebAssembly.instantiate(binary);
    return new WasmBiLstm(instance.exports as unknown as Module);
  }

  infer(inputs: BiLstmInputs): tf.Tensor2D {
    this.forward(inputs, false);
    return this.pooled(inputs);
  }

  record(inputs: BiLstmInputs): Recording {
    this.forward(inputs, true);
    return {
      pooled: this.pooled(inputs),
      tape: [inputs.vectors],
      backward: (dPooled, [vectors]) => {
        // Another call has used the memory since, so the tape is made again.
        if (this.taped !== inputs)
          this.forward({ ...inputs, vectors: vectors as tf.Tensor2D }, true);
        const { units } = sizesOf(inputs);
        this.write('dPooled', dPooled, units);
        this.module.backward();
        this.taped = null;
        return this.read('dWeights', inputs.weights.shape, units) as tf.Tensor3D;
      },
    };
  }

  private forward(inputs: BiLstmInputs, keepTape: boolean): void {
    const { vectors, weights, packing } = inputs;
    const { dimensions, units, sentences, tokens } = sizesOf(inputs);
    this.taped = keepTape ? inputs : null;
    // The gradient needs the vectors themselves, and only their projections are kept.
    if (keepTape) this.projections.forget();
    const { kept, missing, places } = this.projections.place(inputs);
    if (!this.module.plan(kept, missing.length, dimensions, units, sentences, tokens, keepTape)) {
      this.projections.forget();
      throw new RangeError(`There is not enough memory for a batch of ${tokens} tokens.`);
    }
    this.writeVectors(vectors, missing);
    this.write('weights', weights, units);
    this.integers('rows').set(places);
    this.integers('starts').set(packing.starts);
    this.integers('order').set(longestFirst(packing));
    this.module.forward();
  }

  private pooled(inputs: BiLstmInputs): tf.Tensor2D {
    const { units, sentences } = sizesOf(inputs);
    return this.read('pooled', [sentences, 2 * units], units) as tf.Tensor2D;
  }

  private writeVectors(vectors: tf.Tensor2D, rows: number[]): void {
    const [source, padded] = [viewOf(vectors), this.floats('vectors')];
    const width = vectors.shape[1];
    const stride = strideOf(width);
    if (stride > width) padded.fill(0, 0, rows.length * stride);
    rows.forEach((row, at) =>
      padded.set(source.subarray(row * width, (row + 1) * width), at * stride),
    );
  }

  /** Copies a tensor in, padding each run of `width` values with zeros to whole SIMD vectors. */
  private write(region: Region, tensor: tf.Tensor, width: number): void {
    const padded = this.floats(region);
    padded.set(viewOf(tensor));
    const stride = strideOf(width);
    for (let run = tensor.size / width - 1; run >= 0 && stride > width; run--) {
      padded.copyWithin(run * stride, run * width, (run + 1) * width);
      for (let index = width; index < stride; index++) padded[run * stride + index] = 0;
    }
  }

  private read(region: Region, shape: number[], width: number): tf.Tensor {
    const padded = this.floats(region);
    const stride = strideOf(width);
    const tensor = allocate(shape);
    const values = viewOf(tensor);
    for (let from = 0, to = 0; to < values.length; from += stride, to += width) {
      values.set(padded.subarray(from, from + width), to);
    }
    return tensor;
  }

  private floats(region: Region): Float32Array {
    return new Float32Array(this.module.memory.buffer, this.module[region].value);
  }

  private integers(region: Region): Int32Array {
    return new Int32Array(this.module.memory.buffer, this.module[region].value);
  }
}

/** A run of values, padded to whole SIMD vectors. */
function strideOf(width: number): number {
  return width + (-width & 3);
}
