import { BLANK, NUMBER, SYMBOL, UNKNOWN, YEAR } from '../src/text/describe';
import { DIMENSIONS, type WordTable } from '../src/text/vector-file';

/** These words, ranked as listed, with zero vectors. A property that is not given is 0. */
export function plainWordTable(
  listed: string[],
  properties: Record<string, Record<string, number>> = {},
): WordTable {
  const words = [...listed, BLANK, UNKNOWN, NUMBER, YEAR, SYMBOL];
  const column = (name: string) => Uint8Array.from(words, (word) => properties[word]?.[name] ?? 0);
  return {
    words,
    codes: new Uint8Array((words.length * DIMENSIONS) / 2),
    scales: new Uint8Array(words.length),
    familiarity: column('familiarity'),
    imageability: column('imageability'),
    concreteness: column('concreteness'),
    properness: column('properness'),
    sentiment: column('sentiment'),
  };
}
