import { expect, test } from 'vitest';
import { pack } from '../packing';
import { Projections } from './projections';

const ROWS = 40_000;
const inputs = (rows, weights = 2) => ({
  vectors: { id: 1, shape: [ROWS, 3] },
  weights: { id: weights },
  packing: pack([rows]),
});

test('a row is projected once, until the weights change', () => {
  const projections = new Projections();
  const place = (...args) => {
    const { places, ...rest } = projections.place(inputs(...args));
    return { ...rest, places: [...places] };
  };
  expect(place([7, 3, 7])).toEqual({ kept: 0, missing: [7, 3], places: [0, 1, 0] });
  expect(place([3, 9, 7])).toEqual({ kept: 2, missing: [9], places: [1, 2, 0] });
  expect(place([3, 9], 5)).toEqual({ kept: 0, missing: [3, 9], places: [0, 1] });
});

test('a full store starts afresh', () => {
  const projections = new Projections();
  projections.place(inputs([...Array(ROWS).keys()]));
  expect(projections.place(inputs([5]))).toMatchObject({ kept: 0, missing: [5] });
});
