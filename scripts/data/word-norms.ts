import type { Table } from '../../src/corpus/table';
import { pearson } from '../../src/stats/correlation';
import { mean } from '../../src/stats/moments';
import { fitRidge, predictLinear } from '../../src/stats/regression';
import { tokenise } from '../../src/text/tokens';

/** The words for which a property is known, each with its value from 0 to 1. */
export type Known = [word: string, value: number][];

const RIDGE_PENALTY = 10;

/** One of the Glasgow Norms, which run from 1 to 7. */
export function normOf({ rows, columns }: Table, name: string): Known {
  // A word with several senses is listed as "address (postal)".
  return rows.map((row) => [
    row[0].split(' ')[0].toLowerCase(),
    (Number(row[columns.indexOf(name)]) - 1) / 6,
  ]);
}

/** How often each word has a capital when it follows a word in lower case. */
export function capitalShares(sentences: string[]): Known {
  const sightings = new Map<string, number[]>();
  for (const tokens of sentences.map(tokenise)) {
    tokens.forEach((token, index) => {
      if (!/^[a-z]/.test(tokens[index - 1] ?? '')) return;
      const key = token.toLowerCase();
      if (!sightings.has(key)) sightings.set(key, []);
      sightings.get(key)!.push(Number(token !== key));
    });
  }
  return [...sightings].map(([word, capitals]) => [word, mean(capitals)]);
}

/** Predicts a property of every word from its vector, as a byte, and prints how well that goes. */
export function extendToAllWords(
  name: string,
  known: Known,
  vectors: Map<string, number[]>,
): Uint8Array {
  const fit = (entries: Known): ((word: string) => number) => {
    const inputs = entries.map(([word]) => vectors.get(word)!);
    const targets = entries.map(([, value]) => value);
    const linear = fitRidge(inputs, targets, RIDGE_PENALTY);
    return (word) => predictLinear(linear, vectors.get(word)!);
  };
  const usable = known.filter(([word]) => vectors.has(word));
  const heldOut = usable.filter((_, index) => index % 5 === 0);
  const trial = fit(usable.filter((_, index) => index % 5 !== 0));
  const correlation = pearson(
    heldOut.map(([word]) => trial(word)),
    heldOut.map(([, value]) => value),
  );
  console.log(`${name}: r = ${correlation.toFixed(2)} on ${heldOut.length} held-out words`);

  const predict = fit(usable);
  return new Uint8Array(Uint8ClampedArray.from(vectors.keys(), (word) => 255 * predict(word)));
}
