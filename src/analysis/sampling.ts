import type { Random } from '../stats/random';

/**
 * Up to `count` items, taken from each group in turn, so that the sample is even by group
 * wherever the rater stops. The order within each round is random and gives no group away.
 */
export function drawEvenly<Item>(groups: readonly Item[][], count: number, random: Random): Item[] {
  let waiting = groups.map((group) => random.sample(group, count));
  const drawn: Item[] = [];
  for (let round = 0; drawn.length < count && waiting.length > 0; round++) {
    waiting = waiting.filter((group) => round < group.length);
    drawn.push(...random.sample(waiting, count - drawn.length).map((group) => group[round]));
  }
  return drawn;
}
