import { expect, test } from 'vitest';
import { TokenCache } from './token-cache';

test('a token is worked out once', () => {
  const asked = [];
  const cache = new TokenCache((token) => asked.push(token));
  expect(['a', 'b', 'a'].map((token) => cache.get(token))).toEqual([1, 2, 1]);
});

test('tokens that share a slot never get each other’s values', () => {
  const cache = new TokenCache((token) => token);
  const tokens = Array.from({ length: 300_000 }, (_, index) => `${index}`);
  expect([...tokens, ...tokens].every((token) => cache.get(token) === token)).toBe(true);
});
