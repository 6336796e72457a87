export { encode } from './encode';
export { DIMENSIONS, order, plan, pooled, rows, starts, UNITS, vectors, weights } from './layout';
export { prepare } from './weights';
