import { expect, test } from 'vitest';
import { ScoreCache } from './score-cache';

function countingCache(afterBatch = () => {}) {
  const asked: string[] = [];
  const cache = new ScoreCache(async (sentences) => {
    asked.push(...sentences);
    afterBatch();
    return sentences.map((text) => ({ specificity: 0.5, words: text.length, note: '' }));
  });
  return { cache, asked };
}

test('only new sentences are scored, once each, and code never is', async () => {
  const { cache, asked } = countingCache();
  await cache.scoreText('It rained. We left. It rained.');
  const sentences = await cache.scoreText('We left. It snowed hard.\n\n```\nx = 1\n```');
  expect(asked).toEqual(['It rained.', 'We left.', 'It snowed hard.']);
  expect(sentences.map(({ score }) => score?.words)).toEqual([8, 15, undefined]);
});

test('a cancelled job keeps the batches it finished', async () => {
  const text = Array.from({ length: 2500 }, (_, n) => `We saw ${n} birds.`).join(' ');
  const typing = new AbortController();
  const { cache, asked } = countingCache(() => typing.abort());
  await expect(cache.scoreText(text, { signal: typing.signal })).rejects.toThrow(/abort/i);
  expect(asked).toHaveLength(1000);
  await cache.scoreText(text);
  expect(asked).toHaveLength(2500);
});
