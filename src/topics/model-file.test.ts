import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plantedDocuments } from '../../test/planted-topics';
import { FormatError, pack, unpack } from '../formats/container';
import { nodeAssets } from '../platform/node';
import { fitTopics } from './fit';
import { describeTopics } from './model';
import { decodeTopicModel, encodeTopicModel } from './model-file';
import { METHODS } from './settings';
import { topicTasks } from './tasks';
import { windowReader } from './windows';

const FORMAT = { kind: 'topic-model', version: 1 };
const fixture = new Uint8Array(readFileSync(new URL('fixtures/version-1.topics', import.meta.url)));
const decode = (bytes: Uint8Array) => decodeTopicModel(bytes, 'mine.topics');

test.each(METHODS)('a %s model comes back whole, and renaming keeps its id', async (method) => {
  const fitted = await fitTopics(topicTasks(nodeAssets), plantedDocuments(), { method, topics: 4 });
  const model = { ...fitted, names: ['Hôtels', '', '', ''] };
  expect(decode(encodeTopicModel(model))).toEqual(model);
});

test('version 1 still opens', () => {
  const model = decode(fixture);
  expect(model.id).toBe('c62b255c7dd8');
  expect(describeTopics(model)[0].name).toBe('Renamed');
});

test('a newer file is refused by name', () => {
  const newer = pack({ ...FORMAT, version: 2 }, unpack(FORMAT, fixture, ''));
  expect(() => decode(newer)).toThrow(/mine.topics comes from a newer/);
});

test('a truncated or altered file is refused', () => {
  const place = fc.nat(fixture.length - 1);
  fc.assert(
    fc.property(place, fc.integer({ min: 1, max: 255 }), (at, flip) => {
      expect(() => decode(fixture.subarray(0, at))).toThrow(FormatError);
      expect(() => decode(fixture.with(at, fixture[at] ^ flip))).toThrow(FormatError);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an altered file with a fresh checksum is refused, or else it works', () => {
  const leaves = (node: object): [Record<string, unknown>, string][] =>
    Object.entries(node).flatMap(([key, value]) => [
      [node as Record<string, unknown>, key],
      ...(value && typeof value === 'object' ? leaves(value).slice(0, 12) : []),
    ]);
  const odd = fc.oneof(
    fc.constantFrom(0, -1, 0.5, 1, 3, 2 ** 31, 1e300, 1e-40, NaN),
    fc.jsonValue(),
  );
  let refused = 0;
  fc.assert(
    fc.property(fc.nat(), odd, (choice, value) => {
      const { header, arrays } = unpack(FORMAT, fixture, '');
      const places = [
        ...leaves(header as object),
        ...Object.values(arrays).map((array) => [array, 0]),
      ];
      const [parent, key] = places[choice % places.length] as [Record<string, unknown>, string];
      parent[key] = ArrayBuffer.isView(parent) && typeof value !== 'number' ? NaN : value;
      let model;
      try {
        model = decode(pack(FORMAT, { header, arrays }));
      } catch (error) {
        refused++;
        return void expect(error).toBeInstanceOf(FormatError);
      }
      expect(describeTopics(model)).toHaveLength(4);
      const { mixtures } = windowReader(model, [model.vocabulary.join(' '), 'bank'])(0, 'auto');
      expect(mixtures[0].every((share) => share >= 0 && share <= 1)).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(refused).toBeGreaterThan(500);
});
