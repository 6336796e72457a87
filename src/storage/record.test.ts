import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { read, transact, write } from './database';
import { DRAFT_FORMAT } from './draft';
import draftFixture from './fixtures/draft-1.json';
import ratingsFixture from './fixtures/ratings-1.json';
import { addRatings, loadRatings } from './ratings';
import { ConflictError, restore, SavedRecord } from './record';

const openDraft = (key: string) => new SavedRecord('drafts', key, DRAFT_FORMAT);

test('a draft of version 1 opens', () => {
  expect(restore(DRAFT_FORMAT, draftFixture).text).toMatch(/^It rained\.\n\nThe Avon/);
});

test.each([
  [{ version: 2, value: { text: 'x' } }, /The saved draft comes from a newer/],
  [{ version: 1, value: { text: 7 } }, /The saved draft is damaged/],
  ['text', /The saved draft is damaged/],
])('%j is refused by name, and kept until the user says otherwise', async (stored, message) => {
  await write('drafts', 'unreadable', stored);
  const draft = openDraft('unreadable');
  await expect(draft.load()).rejects.toThrow(message);
  await expect(draft.save({ text: 'new' })).rejects.toThrow(message);
  expect(await read('drafts', 'unreadable')).toEqual(stored);
  await draft.save({ text: 'new' }, { overwrite: true });
  expect(await draft.load()).toEqual({ text: 'new' });
});

test('a tab cannot replace a version that it has not seen', async () => {
  const [first, second] = [openDraft('shared'), openDraft('shared')];
  await Promise.all([first.load(), second.load()]);
  await Promise.all([first.save({ text: 'one' }), first.save({ text: 'two' })]);
  await expect(second.save({ text: 'three' })).rejects.toThrow(ConflictError);
  expect(await second.load()).toEqual({ text: 'two' });
  await second.save({ text: 'three' });
  expect(await first.load()).toEqual({ text: 'three' });
});

test('a transaction that fails halfway saves nothing', async () => {
  await write('drafts', 'atomic', 'old');
  const saving = transact(['drafts'], async (transaction) => {
    await transaction.objectStore('drafts').put('new', 'atomic');
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(saving).rejects.toThrow(/storage is full/);
  expect(await read('drafts', 'atomic')).toBe('old');
});

test('ratings of version 1 open, and ratings given at once are all kept', async () => {
  await write('ratings', 'sentences', ratingsFixture);
  await Promise.all([
    addRatings([{ text: 'We left.', rating: 2 }]),
    addRatings([{ text: 'We left at 6.', rating: 3 }]),
    addRatings([{ text: 'We left.', rating: 1 }]),
  ]);
  expect(await loadRatings()).toEqual([
    { text: 'It rained.', rating: 1 },
    { text: 'We left at 6.', rating: 3 },
    { text: 'We left.', rating: 1 },
  ]);
});
