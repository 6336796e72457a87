import { describe, expect, test } from 'vitest';
import { Random } from '../stats/random';
import { compareGroups, compareTwo } from './comparison';
import { groupByValue, groupCells } from './grouping';
import { regress } from './regression';

const observe = (scores: number[], words: number[], documents = [...scores.keys()]) => ({
  specificity: Float64Array.from(scores),
  words: Int32Array.from(words),
  documentOf: Int32Array.from(documents),
});

// The expected coefficients for these come from numpy.linalg.lstsq.
const TEN = observe(
  [0.2, 0.35, 0.5, 0.65, 0.4, 0.55, 0.7, 0.6, 0.85, 0.9],
  [3, 6, 8, 20, 5, 9, 15, 7, 30, 22],
);
const HALVES = groupByValue([...'aaaaabbbbb']);

describe('two groups', () => {
  test('the difference and Cohen’s d, raw and at equal length', async () => {
    const { groups, raw, adjusted } = await compareTwo(TEN, HALVES, ['a', 'b']);
    expect(groups).toEqual([
      { label: 'a', count: 5, documents: 5 },
      { label: 'b', count: 5, documents: 5 },
    ]);
    expect(raw.slope.value).toBeCloseTo(-0.3, 10);
    expect(raw.size.value).toBeCloseTo(-1.86953085855, 9);
    expect(adjusted.slope.value).toBeCloseTo(-0.12572411388, 9);
    expect(adjusted.size.value).toBeCloseTo(-2.21565742223, 9);
  });

  test('a difference that is all length vanishes at equal length', async () => {
    const words = [2, 3, 4, 5, 9, 6, 12, 20, 25, 30];
    const byLength = observe(
      words.map((count) => 0.1 + 0.2 * Math.log(count)),
      words,
    );
    const { raw, adjusted } = await compareTwo(byLength, HALVES, ['b', 'a']);
    expect(raw.slope.interval![0]).toBeGreaterThan(0);
    expect(adjusted.slope.value).toBeCloseTo(0, 10);
  });

  test('where length and group cannot be told apart, there is no adjusted figure', async () => {
    const confounded = { ...TEN, words: Int32Array.of(4, 4, 4, 4, 4, 9, 9, 9, 9, 9) };
    const { adjusted } = await compareTwo(confounded, HALVES, ['a', 'b']);
    expect(adjusted.slope).toEqual({ value: NaN, interval: null });
  });

  test('a group of one document gets no interval', async () => {
    const oneAuthor = { ...TEN, documentOf: Int32Array.of(0, 0, 0, 0, 0, 1, 2, 3, 4, 5) };
    const { raw } = await compareTwo(oneAuthor, HALVES, ['a', 'b']);
    expect(raw.slope).toEqual({ value: expect.closeTo(-0.3, 10), interval: null });
  });

  test('intervals cover the true difference about 95% of the time in clustered data', async () => {
    const random = new Random(7);
    const documents = Array.from({ length: 480 }, (_, index) => Math.floor(index / 8));
    const grouping = groupByValue(documents.map((id) => (id % 2 ? 'a' : 'b')));
    let covered = 0;
    for (let trial = 0; trial < 200; trial++) {
      const levels = Array.from({ length: 60 }, (_, id) => 0.05 * (id % 2) + random.normal() / 10);
      const scores = documents.map((id) => 0.5 + levels[id] + random.normal() / 50);
      const data = observe(scores, new Array(480).fill(9), documents);
      const [low, high] = (await compareTwo(data, grouping, ['a', 'b'])).raw.slope.interval!;
      if (low <= 0.05 && 0.05 <= high) covered++;
    }
    // Resampling sentences would cover about half of the time.
    expect(covered).toBeGreaterThanOrEqual(180);
    expect(covered).toBeLessThanOrEqual(197);
  });
});

describe('all groups', () => {
  test('each group’s figures leave unscored sentences out', async () => {
    const data = observe([0.2, 0.4, NaN, 0.9, 1, NaN], [4, 8, 50, 10, 20, 1], [0, 0, 1, 2, 3, 4]);
    const { groups, labels, trend } = await compareGroups(data, groupByValue([...'xxxyyz']));
    expect([labels, trend]).toEqual([['x', 'y'], null]);
    expect(groups[0]).toMatchObject({
      count: 2,
      documents: 1,
      mean: { value: expect.closeTo(0.3), interval: null },
      spread: expect.closeTo(0.1),
      generalShare: 1,
      meanWords: 6,
    });
    expect(groups[1].mean.interval).toEqual([0.9, 1]);
    expect(groups[1].distribution.slice(17)).toEqual([0, 0.5, 0.5]);
  });

  test('repeating each document’s sentence does not narrow the interval', async () => {
    const repeat = (values: ArrayLike<number>) => Array.from(values).flatMap((v) => [v, v, v, v]);
    const repeated = observe(repeat(TEN.specificity), repeat(TEN.words), repeat(TEN.documentOf));
    const once = await compareGroups(TEN, groupByValue(new Array(10).fill('all')));
    const often = await compareGroups(repeated, groupByValue(new Array(40).fill('all')));
    expect(often.groups[0].mean.interval).toEqual(
      once.groups[0].mean.interval!.map((end) => expect.closeTo(end, 10)),
    );
  });

  test('can be cancelled', async () => {
    const signal = AbortSignal.abort();
    await expect(compareGroups(TEN, HALVES, { signal })).rejects.toThrow(/abort/i);
  });
});

describe('trends', () => {
  test('the slope, raw and at equal length', async () => {
    const { raw, adjusted } = await regress(TEN, Float64Array.of(1, 1, 2, 2, 3, 5, 5, 8, 13, 13));
    expect(raw.slope.value).toBeCloseTo(0.04018937401, 9);
    expect(adjusted.slope.value).toBeCloseTo(0.01786359875, 9);
  });

  test('keep their precision on values as large as timestamps', async () => {
    const steps = [...Array(20).keys()];
    const data = observe(
      steps.map((step) => 0.2 + step / 100),
      new Array(20).fill(9),
    );
    const { trend } = await compareGroups(data, groupCells(steps.map((s) => `${1.7e12 + s}`)));
    expect(trend!.raw.slope.value).toBeCloseTo(0.01, 8);
  });

  test('dates give a slope for each year, and cells that are no date are counted', async () => {
    const years = [...Array(10).keys()];
    const data = observe([...years.map((year) => 0.2 + year / 20), 0.9], new Array(11).fill(9));
    const cells = [...years.map((year) => `${2010 + year}-06-01`), 'unknown'];
    const { trend, leftOut } = await compareGroups(data, groupCells(cells));
    expect(trend!.raw.slope.value).toBeCloseTo(0.05, 4);
    expect(leftOut).toBe(1);
  });
});
