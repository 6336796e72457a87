import type { BiLstmInputs } from '../bilstm';

/** With the model's sizes, this many take 26 MB, and more are no faster. */
const MOST_KEPT = 16_384;

export interface Placement {
  /** How many projections are there from earlier calls. */
  kept: number;
  /** The rows of `vectors` whose projections are to follow them. */
  missing: number[];
  /** For each token, the place of its projection. */
  places: Int32Array;
}

/**
 * Knows which vectors the kernel has already multiplied by the input weights. Tensors never change,
 * so while the same two come again, as they do in scoring, each word is projected once.
 */
export class Projections {
  private owners = '';
  private count = 0;
  /** For each row of `vectors`, 1 + the place of its projection, or 0. */
  private placeOf = new Int32Array();

  forget(): void {
    this.owners = '';
  }

  place({ vectors, weights, packing }: BiLstmInputs): Placement {
    const owners = `${vectors.id} ${weights.id}`;
    if (owners !== this.owners || this.count > MOST_KEPT) {
      this.owners = owners;
      this.count = 0;
      this.placeOf = new Int32Array(vectors.shape[0]);
    }
    const { count: kept, placeOf } = this;
    const missing: number[] = [];
    const { rows } = packing;
    const places = new Int32Array(rows.length);
    for (let token = 0; token < rows.length; token++) {
      places[token] = (placeOf[rows[token]] ||= kept + missing.push(rows[token])) - 1;
    }
    this.count += missing.length;
    return { kept, missing, places };
  }
}
