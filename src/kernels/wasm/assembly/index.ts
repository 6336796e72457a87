export { backward } from './backward';
export { forward } from './forward';
export { dPooled, dWeights, order, plan, pooled, rows, starts, vectors, weights } from './layout';
