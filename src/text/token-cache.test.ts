import { expect, test } from 'vitest';
import { TokenCache } from './token-cache';

test('a token is kept from its second use', () => {
  const asked = [];
  const cache = new TokenCache((token) => asked.push(token));
  expect([...'abaab'].map((token) => cache.get(token))).toEqual([1, 2, 3, 3, 4]);
});

test('tokens that share a slot never get each other’s values', () => {
  const cache = new TokenCache((token) => token);
  const tokens = Array.from({ length: 300_000 }, (_, index) => `${index}`);
  expect(
    tokens.flatMap((token) => [token, token]).every((token) => cache.get(token) === token),
  ).toBe(true);
});
