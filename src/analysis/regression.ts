import type { Job } from '../jobs/job';
import type { Observations } from './observations';
import { DocumentSums, type Estimate } from './resampling';

export interface Effect {
  /** The change in specificity for each unit of the predictor. */
  slope: Estimate;
  /** The slope in residual standard deviations. For two groups this is Cohen's d. */
  size: Estimate;
}

export interface Regression {
  raw: Effect;
  /** At equal length. NaN if length and the predictor cannot be told apart. */
  adjusted: Effect;
}

/** Below this share of its raw sum of squares, a variable's variation is rounding error. */
const NEGLIGIBLE = 1e-10;

/**
 * Least squares of specificity y on a predictor t, alone and with x = log words:
 *
 *   raw       y = a + slope·t
 *   adjusted  y = a + slope·t + b·x
 *
 * An observation whose predictor is NaN is left out. The predictor should lie near 0.
 */
export async function regress(
  { specificity, words, documentOf }: Observations,
  predictor: Float64Array,
  job?: Job,
): Promise<Regression> {
  const sums = new DocumentSums(10);
  predictor.forEach((t, index) => {
    const x = Math.log(Math.max(1, words[index]));
    const y = specificity[index];
    if (Number.isNaN(t + y)) return;
    sums.add(documentOf[index], [1, t, x, y, t * t, x * x, y * y, t * x, t * y, x * y]);
  });
  const [slope, size, adjustedSlope, adjustedSize] = await sums.estimate(effects, job);
  return { raw: { slope, size }, adjusted: { slope: adjustedSlope, size: adjustedSize } };
}

function effects([n, t, x, y, tt, xx, yy, tx, ty, xy]: number[]): number[] {
  // Sums of squares and products about the means.
  const [stt, sxx, syy] = [tt - (t * t) / n, xx - (x * x) / n, yy - (y * y) / n];
  const [stx, sty, sxy] = [tx - (t * x) / n, ty - (t * y) / n, xy - (x * y) / n];

  const effect = (ofT: number, ofTY: number, ofY: number, freedom: number): number[] => {
    const slope = ofT > NEGLIGIBLE * tt ? ofTY / ofT : NaN;
    const residual = ofY - slope * ofTY;
    const hasSpread = freedom > 0 && residual > NEGLIGIBLE * yy;
    return [slope, hasSpread ? slope / Math.sqrt(residual / freedom) : NaN];
  };
  const raw = effect(stt, sty, syy, n - 2);
  if (sxx <= NEGLIGIBLE * xx) return [...raw, ...raw];
  // Frisch-Waugh-Lovell: take from t and y what x explains, then regress one on the other.
  return [
    ...raw,
    ...effect(stt - stx ** 2 / sxx, sty - (stx * sxy) / sxx, syy - sxy ** 2 / sxx, n - 3),
  ];
}
