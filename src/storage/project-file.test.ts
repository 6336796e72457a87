import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextOf } from '../analysis/context';
import { exportRecords } from '../analysis/exports';
import { entryOf, list } from '../analysis/listing';
import { LEVELS } from '../analysis/observations';
import { overviewOf } from '../analysis/overview';
import { FormatError, pack, unpack, type Contents } from '../formats/container';
import { decodeProject, encodeProject } from './project-file';

// Gzipped, because nearly all of it is a model whose weights are zero.
const FIXTURE = new Uint8Array(
  gunzipSync(readFileSync(new URL('fixtures/version-1.particulars.gz', import.meta.url))),
);
const FORMAT = { kind: 'project', version: 1 };

const open = (bytes: Uint8Array) => decodeProject(bytes, 'work.particulars');

test('version 1 opens, and is written back as it was', () => {
  const opened = open(FIXTURE);
  expect(opened.project.cellsOf(1)).toEqual(['008', 'bob', '5', 'Scores 90 here.', '2. service']);
  expect([...opened.project.results.scores.specificity]).toEqual([
    0.1,
    0.3,
    0.9,
    NaN,
    0.5,
    0.7,
    0.6,
  ]);
  expect(opened.project.results.model.name).toBe('blank');
  expect(opened.settings.filter).toMatchObject({ by: 'count', value: 2 });
  expect(unpack(FORMAT, encodeProject(opened), '').header).toEqual(
    unpack(FORMAT, FIXTURE, '').header,
  );
});

test('any text survives, lone surrogates included', () => {
  const opened = open(FIXTURE);
  opened.project.corpus.rows[0][0] = '\ud83d "\n\0 =1+1 😀';
  expect(open(encodeProject(opened)).project.corpus).toEqual(opened.project.corpus);
});

test('a newer file is refused by name', () => {
  const newer = pack({ ...FORMAT, version: 2 }, unpack(FORMAT, FIXTURE, ''));
  expect(() => open(newer)).toThrow(/work\.particulars comes from a newer Particulars/);
});

test('a file that was cut short or had a byte changed is refused by name', () => {
  const place = fc.oneof(fc.nat(1500), fc.nat(FIXTURE.length - 1));
  const damaged = fc.oneof(
    place.map((end) => FIXTURE.subarray(0, end)),
    place.map((at) => FIXTURE.with(at, FIXTURE[at] ^ 1)),
  );
  const property = fc.property(damaged, (bytes) => {
    expect(() => open(bytes)).toThrow(/^work\.particulars /);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

/** Every place in the contents, as its owner and its key, but for the bytes of the model. */
function placesIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  if (value instanceof Uint8Array && value.length > 1000) return [];
  return Object.entries(value).flatMap(([key, part]) => [[value, key], ...placesIn(part)] as never);
}

function useEveryPart(bytes: Uint8Array) {
  const { project, settings } = open(bytes);
  overviewOf(project);
  for (const level of LEVELS) {
    const listing = { ...settings.listing, level };
    for (const item of list(project, listing).order) {
      entryOf(project, listing, item);
      contextOf(project, level, item);
    }
    expect([...exportRecords(project, { of: 'all', level }).rows]).not.toEqual([]);
  }
}

test('a file altered under a fresh checksum is either refused or fit for use', () => {
  const original = unpack(FORMAT, FIXTURE, '');
  const numbers = fc.constantFrom(-1, 0, 1, 4, 200, 2 ** 31 - 1, 0.5, NaN);
  const values = fc.oneof(numbers, fc.constantFrom(undefined, null, '', 'text', [], [[]], {}));
  const outcomes = { refused: 0, used: 0 };
  const property = fc.property(fc.nat(), values, fc.boolean(), (choice, value, inArrays) => {
    const contents: Contents = structuredClone(original);
    const places = inArrays
      ? Object.values(contents.arrays).flatMap(placesIn)
      : placesIn(contents.header);
    const [owner, key] = places[choice % places.length];
    owner[key] = value;
    try {
      useEveryPart(pack(FORMAT, contents));
      outcomes.used++;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      outcomes.refused++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(Math.min(outcomes.refused, outcomes.used)).toBeGreaterThan(20);
});
