import { beforeEach, describe, expect, test } from 'vitest';
import { projectOf, REVIEWS } from '../../test/project';
import { contextOf } from './context';
import { exchangesOf, hasTimes } from './conversation';
import { PENDING, pendingBatch } from './corpus';
import { exportRecords } from './exports';
import { previewFilter } from './filtering';
import { compareByColumn, drawForRating, suggestColumn } from './groups';
import { entryOf, list } from './listing';
import { overviewOf } from './overview';
import type { Project } from './project';
import { initialSettings, type ListingSettings } from './settings';

let project: Project;
beforeEach(async () => {
  project = await projectOf({ 'reviews.csv': REVIEWS }, 1);
});

const listed = (settings: Partial<ListingSettings>) =>
  list(project, { ...initialSettings(null, false).listing, ...settings });

test('the overview counts an empty row, with its reason', () => {
  expect(overviewOf(project)).toMatchObject({
    counts: { sentence: 7, row: 5, document: 3 },
    pending: 0,
    unscored: [['no text', 1]],
    summary: { mean: expect.closeTo(3.1 / 6) },
  });
  expect(suggestColumn(project.corpus)).toBe('stars');
});

test('a document gathers its rows from anywhere in the table', () => {
  expect(entryOf(project, { level: 'document', column: 'stars' }, 0)).toMatchObject({
    mean: expect.closeTo(0.3),
    weightedMean: expect.closeTo((0.3 + 1.8 + 1.5) / 12),
    generalShare: 2 / 3,
    cell: null,
  });
});

test('a row has no mean while one of its sentences is still to be scored', () => {
  const { scores } = project.results;
  [scores.note[1], scores.specificity[1]] = [PENDING, NaN];
  expect(entryOf(project, { level: 'row', column: null }, 0)).toMatchObject({
    mean: null,
    note: 'not scored yet',
  });
  expect(pendingBatch(project.corpus, scores, 0)).toEqual({
    indices: [1],
    sentences: ['This one scores 30 in all.'],
  });
});

describe('listing', () => {
  test('what has no score sorts last in both directions', () => {
    expect(listed({ level: 'row', sortBy: 'mean' }).order).toEqual([0, 3, 4, 1, 2]);
    expect(listed({ level: 'row', sortBy: 'mean', descending: true }).order).toEqual([
      1, 4, 3, 0, 2,
    ]);
  });

  test('sorts by a column, keeping the order of ties', () => {
    expect(listed({ level: 'row', sortBy: 'column', column: 'author' }).order).toEqual([
      0, 2, 3, 1, 4,
    ]);
  });

  test('finds words in any case, an id, and a reason', () => {
    expect(listed({ search: 'THIS one' }).order).toEqual([1]);
    expect(listed({ search: '011' }).order).toEqual([5, 6]);
    expect(listed({ search: 'no text' }).order).toEqual([3]);
  });

  test('the brush narrows the list but not the histogram', () => {
    const { order, histogram } = listed({ bins: { first: 10, last: 12 } });
    expect(order).toEqual([4, 6]);
    expect(histogram).toEqual(listed({}).histogram);
  });
});

test('the context of a sentence is its row, among those of its document', () => {
  const { rows, cells } = contextOf(project, 'sentence', 1);
  expect(rows.map(({ row, isChosen }) => [row, isChosen])).toEqual([
    [1, true],
    [3, false],
  ]);
  expect(rows[0].sentences.map(({ before, isChosen }) => [before, isChosen])).toEqual([
    ['', false],
    [' ', true],
  ]);
  expect(cells).toEqual([
    ['id', '007'],
    ['author', 'ann'],
    ['stars', '1'],
  ]);
});

test('a document whose rows lie in two groups is left out, and counted', async () => {
  const choice = { column: 'stars', byValue: false };
  const bySentence = await compareByColumn(project, { ...choice, level: 'sentence' });
  expect(bySentence.groups.map(({ count, documents }) => [count, documents])).toEqual([
    [2, 1],
    [4, 3],
  ]);
  const byDocument = await compareByColumn(project, { ...choice, level: 'document' });
  expect(byDocument).toMatchObject({ labels: ['5'], leftOut: 1 });
  expect(byDocument.groups[0].mean.value).toBeCloseTo((0.9 + 0.65) / 2);
});

test('a sample for rating is even by group', () => {
  const drawn = drawForRating(project, { level: 'row', column: 'stars', byValue: false }, 4);
  expect(drawn.filter((text) => /10|30/.test(text))).toHaveLength(2);
});

test('a filter shows what lies next to its cut, and what it removed for having no score', () => {
  const { kept, removed } = previewFilter(project, {
    level: 'row',
    remove: 'general',
    by: 'threshold',
    value: 0.6,
  });
  expect([kept.count, removed.count, removed.unscored]).toEqual([2, 3, 1]);
  expect([kept.borderline[0].row, removed.borderline[0].row]).toEqual([5, 4]);
});

describe('exports', () => {
  test('keep the original columns, and every row', () => {
    const { columns, rows } = exportRecords(project, { of: 'all', level: 'sentence' });
    expect(columns.join()).toBe('id,author,stars,text,row,sentence,words,specificity,note,model');
    expect([...rows][3]).toEqual([
      '009',
      'ann',
      '1',
      '',
      3,
      '',
      0,
      null,
      'no text',
      project.results.model.id,
    ]);
  });

  test('filtering documents gives their rows', () => {
    const filter = { level: 'document', remove: 'general', by: 'count', value: 2 } as const;
    const { rows } = exportRecords(project, { of: 'removed', filter });
    expect([...rows].map(([id]) => id)).toEqual(['007', '009', '010']);
  });

  test('a book in one cell, repeated for each of its sentences, is refused', async () => {
    const book = await projectOf({
      'book.csv': `id,text\n1,${'It rained on and on. '.repeat(8000)}`,
    });
    const { rows } = exportRecords(book, { of: 'all', level: 'sentence' });
    expect(() => [...rows]).toThrow(/would pass 1 GB/);
  });

  test('rows are numbered within each file', async () => {
    const two = await projectOf({ 'a.csv': REVIEWS, 'b.csv': REVIEWS });
    const { columns, rows } = exportRecords(two, { of: 'all', level: 'row' });
    expect([...rows].map((cells) => cells[columns.indexOf('row')]).join('')).toBe('1234512345');
  });
});

test('subtitles pair sentences within 20 seconds, and never across files', async () => {
  const cue = (second: number, text: string) =>
    `1\n00:00:${second},000 --> 00:00:${second},900\n${text}\n\n`;
  const { corpus } = await projectOf({
    'a.srt':
      cue(10, 'Hello. Who is it?') +
      cue(12, 'Me. Open up.') +
      cue(15, 'Why?') +
      cue(40, 'Fine. Tea?'),
    'b.srt': cue(41, 'Good morning.'),
  });
  expect(hasTimes(corpus)).toBe(true);
  const pairs = exchangesOf(corpus, 'sentence');
  expect(pairs.map(({ question, answer }) => [question.text, answer.text])).toEqual([
    ['Who is it?', 'Me.'],
  ]);
});
