import * as tf from '@tensorflow/tfjs-core';
import { sizesOf, type BiLstmInputs, type BiLstmKernel, type Recording } from '../bilstm';
import { longestFirst } from '../packing';
import { allocate, copyRows, viewOf } from './heap';
import { floatsAt, integersAt, type Regions } from './regions';

type Region =
  'vectors' | 'weights' | 'rows' | 'starts' | 'order' | 'pooled' | 'dPooled' | 'dWeights';

/** What assembly/index.ts exports. Its layout.ts describes each region. */
interface Module extends Regions<Region> {
  plan(
    vectors: number,
    dimensions: number,
    units: number,
    sentences: number,
    tokens: number,
    keepTape: boolean,
  ): boolean;
  forward(): void;
  backward(): void;
}

/** The SIMD kernel for any sizes, with a gradient. Tensors are copied to its memory and back. */
export class WasmBiLstm implements BiLstmKernel {
  /** The tape is far larger than the inputs, so it stays in the module. This is whose it is. */
  private taped: BiLstmInputs | null = null;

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
    if (!this.module.plan(vectors.shape[0], dimensions, units, sentences, tokens, keepTape)) {
      throw new RangeError(`There is not enough memory for a batch of ${tokens} tokens.`);
    }
    this.write('vectors', vectors, dimensions);
    this.write('weights', weights, units);
    integersAt(this.module, 'rows').set(packing.rows);
    integersAt(this.module, 'starts').set(packing.starts);
    integersAt(this.module, 'order').set(longestFirst(packing));
    this.module.forward();
  }

  private pooled(inputs: BiLstmInputs): tf.Tensor2D {
    const { units, sentences } = sizesOf(inputs);
    return this.read('pooled', [sentences, 2 * units], units) as tf.Tensor2D;
  }

  /** Copies a tensor in, padding each run of `width` values with zeros to whole SIMD vectors. */
  private write(region: Region, tensor: tf.Tensor, width: number): void {
    const padded = floatsAt(this.module, region);
    padded.set(viewOf(tensor));
    const stride = strideOf(width);
    for (let run = tensor.size / width - 1; run >= 0 && stride > width; run--) {
      padded.copyWithin(run * stride, run * width, (run + 1) * width);
      for (let index = width; index < stride; index++) padded[run * stride + index] = 0;
    }
  }

  private read(region: Region, shape: number[], width: number): tf.Tensor {
    const tensor = allocate(shape);
    copyRows(
      floatsAt(this.module, region),
      strideOf(width),
      viewOf(tensor),
      width,
      tensor.size / width,
    );
    return tensor;
  }
}

/** A run of values, padded to whole SIMD vectors. */
function strideOf(width: number): number {
  return width + (-width & 3);
}
