import { expect, test } from 'vitest';
import { mean, standardDeviation } from './moments';
import { Random } from './random';

const DRAWS = 12_000;

function draw(next, length = DRAWS, seed = 1) {
  const random = new Random(seed);
  return Array.from({ length }, () => next(random));
}

/** Each outcome comes up as often as the others, to within four standard errors. */
function expectEven(values, outcomes) {
  expect([...new Set(values)].sort()).toEqual(outcomes);
  const share = 1 / outcomes.length;
  for (const outcome of outcomes) {
    const seen = values.filter((value) => value === outcome).length / DRAWS;
    expect(Math.abs(seen - share)).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / DRAWS));
  }
}

test.each([0, 1, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER])(
  'seed %d gives the sfc32 stream',
  (seed) => {
    // The generator by its definition, in whole numbers that cannot overflow.
    const wrap = (value) => BigInt.asUintN(32, value);
    let [a, b, c, counter] = [0x9e3779b9n, wrap(BigInt(seed)), BigInt(seed) >> 32n, 1n];
    const stream = Array.from({ length: 40 }, () => {
      const result = wrap(a + b + counter++);
      [a, b, c] = [b ^ (b >> 9n), wrap(9n * c), wrap(((c << 21n) | (c >> 11n)) + result)];
      return Number(result);
    });
    expect(draw((random) => random.uint32(), 25, seed)).toEqual(stream.slice(15));
  },
);

test('uniform numbers fill [0, 1) evenly', () => {
  expectEven(
    draw((random) => Math.floor(4 * random.uniform())),
    [0, 1, 2, 3],
  );
});

test('whole numbers stay below the bound', () => {
  expectEven(
    draw((random) => random.below(3)),
    [0, 1, 2],
  );
});

test('normal numbers have mean 0 and deviation 1, and 5% lie beyond 1.96', () => {
  const values = draw((random) => random.normal());
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(standardDeviation(values)).toBeCloseTo(1, 1);
  expect(values.filter((value) => Math.abs(value) > 1.96).length / DRAWS).toBeCloseTo(0.05, 2);
});

test('a shuffle makes every order equally likely', () => {
  const orders = draw((random) => random.shuffle([...'abc']).join(''));
  expectEven(orders, ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('a sample repeats no item, and leaves the list alone', () => {
  const items = Object.freeze([...'abc']);
  const samples = draw((random) => random.sample(items, 2).join(''));
  expectEven(samples, ['ab', 'ac', 'ba', 'bc', 'ca', 'cb']);
  expect(new Random(1).sample(items, 9).sort()).toEqual(items);
});
