import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import stored from './fixtures/paraphrase-records-1.json';
import { DATASET_FORMAT, FITS_FORMAT, NOTES_FORMAT } from './paraphrases';
import { restore } from './record';

test('version 1 still opens', () => {
  expect(restore(NOTES_FORMAT, stored.notes)).toEqual(stored.notes.value);
  expect(restore(DATASET_FORMAT, stored.dataset)).toEqual(stored.dataset.value);
  // JSON cannot hold bytes, so the fixture names the model file that the record holds.
  const value = stored.fits.value.map((fit) => ({
    ...fit,
    file: new Uint8Array(readFileSync(new URL(`../topics/fixtures/${fit.file}`, import.meta.url))),
  }));
  expect(restore(FITS_FORMAT, { ...stored.fits, value })).toEqual(value);
});

test('a corpus with a short column, or from a newer release, is refused by name', () => {
  const damaged = structuredClone(stored.dataset);
  damaged.value.data.corpus.document.pop();
  expect(() => restore(DATASET_FORMAT, damaged)).toThrow(/saved paraphrase corpus is damaged/);
  expect(() => restore(DATASET_FORMAT, { ...stored.dataset, version: 2 })).toThrow(/newer/);
});
