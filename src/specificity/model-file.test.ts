import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormatError, pack } from '../formats/container';
import { decodeModel, encodeModel, identify } from './model-file';

const FILE = new Uint8Array(
  gunzipSync(readFileSync(new URL('./fixtures/version-1.model.gz', import.meta.url))),
);
const open = (bytes) => decodeModel(bytes, 'mine.model');
const MODEL = open(FILE);

const listOf = (length, valueAt) => Array.from({ length }, (_, index) => valueAt(index));

test('a file of version 1 opens whole', () => {
  const { weights, statistics, ...header } = MODEL;
  expect(header).toEqual({
    id: expect.stringMatching(/^[0-9a-f]{12}$/),
    name: 'Fixture',
    parent: '0123456789ab',
    settings: expect.objectContaining({ seed: 7, regulariser: 'kl', teacherDecay: 0.999 }),
    summary: {
      method: 'adapted',
      steps: 12,
      stoppedEarly: true,
      labelled: 2,
      unlabelled: 60,
      losses: { supervised: 0.5, consistency: 0.25, distribution: 0.125 },
      sourceHashes: [1, 2],
      ratingHashes: [2 ** 32 - 1],
    },
    scaling: { means: listOf(26, (at) => at), deviations: listOf(26, (at) => at + 1) },
    linear: { weights: listOf(26, (at) => at / 64), bias: 0.5, share: 0.25 },
  });
  // Two LSTMs, three dense layers with their normalisation, and the output.
  expect(weights.length).toBe(2 * 151 * 200 + (126 + 100 + 100) * 100 + 3 * 200 + 101);
  expect(weights.every((weight, at) => weight === ((at % 7) - 3) / 64)).toBe(true);
  expect([...statistics]).toEqual(listOf(600, (at) => 1 + (at % 3)));
});

test('saving what was opened gives the same bytes', () => {
  expect(Buffer.compare(encodeModel(MODEL), FILE)).toBe(0);
});

test('the id follows the contents, and neither the name nor the order of the fields', () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  expect(identify(reversed({ ...MODEL, settings: reversed(MODEL.settings) })).id).toBe(MODEL.id);
  const { id, name } = open(encodeModel({ ...MODEL, name: 'Thé\n🎉' }));
  expect({ id, name }).toEqual({ id: MODEL.id, name: 'Thé\n🎉' });
  expect(identify({ ...MODEL, weights: MODEL.weights.with(-1, 1) }).id).not.toBe(MODEL.id);
  expect(identify({ ...MODEL, parent: null }).id).not.toBe(MODEL.id);
});

const emptyFile = (kind, version) => pack({ kind, version }, { header: null, arrays: {} });

test.each([
  ['comes from a newer Particulars', emptyFile('model', 2)],
  ['is a topic model file, not a model file', emptyFile('topic-model', 1)],
  ['is not a Particulars model file', Buffer.from('text,rating\n')],
  ['is empty', new Uint8Array()],
  ['is damaged: it was cut short', FILE.subarray(0, 5000)],
  ['is damaged: its id is missing', emptyFile('model', 1)],
])('mine.model %s', (message, bytes) => {
  expect(() => open(bytes)).toThrow(`mine.model ${message}`);
});

test.each([
  ['weights is missing or out of range', { weights: MODEL.weights.subarray(1) }],
  ['statistics is missing or out of range', { statistics: MODEL.statistics.with(0, NaN) }],
  ['scaling.deviations is', { scaling: { ...MODEL.scaling, deviations: Array(26).fill(0) } }],
  ['linear.share is', { linear: { ...MODEL.linear, share: 2 } }],
  ['id does not match its contents', { weights: MODEL.weights.with(0, 1) }],
])('a right checksum is not enough: its %s', (message, change) => {
  expect(() => open(encodeModel({ ...MODEL, ...change }))).toThrow(
    `mine.model is damaged: its ${message}`,
  );
});

function expectRefusal(bytes) {
  expect(() => open(bytes)).toThrow(
    expect.toSatisfy(
      (error) => error instanceof FormatError && error.message.startsWith('mine.model '),
    ),
  );
}

test('a file that is cut or altered anywhere is refused by name', () => {
  // Nearly all of a file is weights, so the signature and the header get draws of their own.
  const place = fc.oneof(fc.nat(24), fc.nat(1500), fc.nat(FILE.length - 1));
  const property = fc.property(place, fc.integer({ min: 1, max: 255 }), (at, flips) => {
    expectRefusal(FILE.subarray(0, at));
    expectRefusal(FILE.with(at, FILE[at] ^ flips));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('so is one with anything else in a field, under a right checksum', () => {
  const field = fc.constantFrom('id', 'settings', 'summary', 'scaling', 'linear');
  const property = fc.property(field, fc.jsonValue(), (name, value) => {
    expectRefusal(encodeModel({ ...MODEL, [name]: value }));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
