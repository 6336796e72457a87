import { expect, test } from 'vitest';
import { plainWordTable } from '../../test/word-table';
import { mean } from '../stats/moments';
import { Random } from '../stats/random';
import { decodeWordTable, dequantise, DIMENSIONS, encodeWordTable, quantise } from './vector-file';

const vectorOf = (valueAt) => Array.from({ length: DIMENSIONS }, (_, index) => valueAt(index));

test('a byte holds two levels, low bits first, and the scale is the root mean square', () => {
  const { codes, scales } = quantise([vectorOf((index) => (index % 2 ? -0.5 : 0.5))]);
  // The levels nearest to ±1 are ±0.942: numbers 3 and 11.
  expect([...scales]).toEqual([64]);
  expect([...codes]).toEqual(Array(DIMENSIONS / 2).fill(0xb3));
  expect([...dequantise({ codes, scales })]).toEqual(
    vectorOf((index) => expect.closeTo(index % 2 ? -0.471 : 0.471, 6)),
  );
});

test('normal values lose about 0.95% of their variance, the least that 16 levels can', () => {
  const random = new Random(1);
  const spreads = Array.from({ length: 60 }, (_, word) => 0.2 + word / 50);
  const vectors = spreads.map((spread) => vectorOf(() => spread * random.normal()));
  const restored = dequantise(quantise(vectors));
  const errors = vectors
    .flat()
    .map((value, at) => ((value - restored[at]) / spreads[Math.floor(at / DIMENSIONS)]) ** 2);
  expect(mean(errors)).toBeCloseTo(0.0095, 2);
});

test('a zero vector stays zero, and the scale of a huge one does not wrap round', () => {
  const packed = quantise([vectorOf(() => 0), vectorOf(() => 2.5)]);
  expect([...packed.scales]).toEqual([0, 255]);
  expect([...dequantise(packed).subarray(0, DIMENSIONS)]).toEqual(vectorOf(() => 0));
});

test('a table comes back from its file, and a damaged file is named', () => {
  const table = plainWordTable(['the', 'café', '"'], { café: { familiarity: 200, sentiment: 2 } });
  const bytes = encodeWordTable(table);
  expect(decodeWordTable(bytes)).toEqual(table);
  expect(() => decodeWordTable(bytes.subarray(0, -1))).toThrow(/words\.vectors is damaged/);
});
