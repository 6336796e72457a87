import { Random } from '../stats/random';
import { groupBy, type Corpus } from './corpus';

/**
 * Rows that say the same thing, in classes. Any two rows from different classes make a pair, so
 * a group of thousands of rows stands for millions of pairs without listing them.
 */
export type Group = number[][];

interface Extraction {
  /** Pivot: one translation, different wordings. Recurrence: one wording, different documents. */
  source: 'pivot' | 'recurrence';
  groups: Group[];
  pairCount: number;
}

export type RowPair = readonly [a: number, b: number];

/** Two sentences count as one wording if they differ only in case and spacing. */
export function wordingKey(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function countPairs(groups: readonly Group[]): number {
  let pairs = 0;
  for (const group of groups) {
    let earlier = 0;
    for (const rows of group) {
      pairs += earlier * rows.length;
      earlier += rows.length;
    }
  }
  return pairs;
}

/** Pivots on identical translations or, in a corpus without any, finds sentences that recur. */
export function extractPairs({ text, translation, documentOf }: Corpus): Extraction {
  const spoken = [...text.keys()].filter((row) => /[\p{L}\p{N}]/u.test(text[row]));
  const translated = spoken.filter((row) => translation?.[row].trim());
  const wording = (row: number): string => wordingKey(text[row]);
  const source = translated.length > 0 ? 'pivot' : 'recurrence';
  const isPivot = source === 'pivot';
  const sameMeaning = isPivot
    ? groupBy(translated, (row) => translation?.[row].trim())
    : groupBy(spoken, wording);
  const groups = sameMeaning
    .filter((rows) => rows.length > 1)
    .map((rows) => groupBy(rows, (row) => (isPivot ? wording(row) : documentOf[row])))
    .filter((group) => group.length > 1);
  return { source, groups, pairCount: countPairs(groups) };
}

/**
 * Streams the groups' pairs. Past `limit`, all pairs are cut into `limit` equal stretches and one
 * is drawn from each, so every pair has the same chance and the rest are never visited.
 */
export function* streamPairs(
  groups: readonly Group[],
  limit = Infinity,
  seed = 1,
): Generator<RowPair> {
  const total = countPairs(groups);
  const count = Math.min(total, limit);
  const random = new Random(seed);
  const draw = (stretch: number): number => {
    if (count === total) return stretch;
    const [first, end] = [stretch, stretch + 1].map((edge) => Math.round((edge * total) / count));
    return first + random.below(end - first);
  };

  let drawn = 0;
  let next = draw(0);
  let passed = 0;
  for (const group of groups) {
    const rows = group.flat();
    let later = 0;
    for (const members of group) {
      later += members.length;
      const partners = rows.length - later;
      for (const row of members) {
        while (next < passed + partners) {
          yield [row, rows[later + next - passed]];
          if (++drawn === count) return;
          next = draw(drawn);
        }
        passed += partners;
      }
    }
  }
}
