import type * as tf from '@tensorflow/tfjs-core';
import { sizesOf, type BiLstmInputs } from '../bilstm';
import { longestFirst } from '../packing';
import { allocate, viewOf } from './heap';
import { Projections } from './projections';
import { floatsAt, integersAt, type Regions } from './regions';

type Region = 'weights' | 'vectors' | 'rows' | 'starts' | 'order' | 'pooled';

/** What assembly/encoder exports. Its layout.ts describes each region. */
interface Module extends Regions<Region | 'DIMENSIONS' | 'UNITS'> {
  plan(keptRows: number, newRows: number, sentences: number, tokens: number): boolean;
  prepare(): boolean;
  encode(): void;
}

/** The BiLSTM for scoring: in fixed point, with each word projected once for each model. */
export class WasmEncoder {
  private readonly projections = new Projections();
  private prepared = { id: -1, fits: false };

  private constructor(private readonly module: Module) {}

  static async compile(binary: BufferSource): Promise<WasmEncoder> {
    const { instance } = await WebAssembly.instantiate(binary);
    return new WasmEncoder(instance.exports as unknown as Module);
  }

  /** As `pooledBiLstm`, or null if the weights have other sizes or are too large for fixed point. */
  encode(inputs: BiLstmInputs): tf.Tensor2D | null {
    const { vectors, weights, packing } = inputs;
    const { dimensions, units, sentences, tokens } = sizesOf(inputs);
    if (dimensions !== this.module.DIMENSIONS.value || units !== this.module.UNITS.value)
      return null;
    if (this.prepared.id !== weights.id) this.prepare(weights);
    if (!this.prepared.fits) return null;

    const { kept, missing, places } = this.projections.place(inputs);
    this.plan(kept, missing.length, sentences, tokens);
    const [table, newVectors] = [viewOf(vectors), floatsAt(this.module, 'vectors')];
    missing.forEach((row, at) =>
      newVectors.set(table.subarray(row * dimensions, (row + 1) * dimensions), at * dimensions),
    );
    integersAt(this.module, 'rows').set(places);
    integersAt(this.module, 'starts').set(packing.starts);
    integersAt(this.module, 'order').set(longestFirst(packing));
    this.module.encode();

    const pooled = allocate([sentences, 2 * units]);
    viewOf(pooled).set(floatsAt(this.module, 'pooled').subarray(0, pooled.size));
    return pooled as tf.Tensor2D;
  }

  private prepare(weights: tf.Tensor): void {
    this.plan(0, 0, 0, 0);
    floatsAt(this.module, 'weights').set(viewOf(weights));
    this.prepared = { id: weights.id, fits: Boolean(this.module.prepare()) };
  }

  private plan(kept: number, newRows: number, sentences: number, tokens: number): void {
    if (this.module.plan(kept, newRows, sentences, tokens)) return;
    this.projections.forget();
    throw new RangeError(`There is not enough memory for a batch of ${tokens} tokens.`);
  }
}
