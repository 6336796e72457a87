import { packBags } from './bags';
import { findBoundaries } from './boundaries';
import { inferMixture } from './inference';
import type { TopicModel } from './model';
import { sortWords } from './vocabulary';

/** A number of lines, the sentence's own among them, or `auto`: up to the topic's boundaries. */
export type WindowSize = number | 'auto';

/** The windows of the paper's experiments. */
export const PAPER_WINDOWS = [5, 11, 15, 21, 25, 31];
const LARGEST_AUTO_WINDOW = 31;

/** What a model reads in the lines from `from` up to `to` of a passage. */
export interface WindowReading {
  from: number;
  to: number;
  knownWords: number;
  /** The other words, less those of the English stop list. */
  unknownWords: number;
  /** False if the passage is this one line. */
  hasContext: boolean;
  /** One for each chain. */
  mixtures: Float32Array[];
}

export type InferenceModel = Pick<TopicModel, 'vocabulary' | 'chains'>;

/** Size 11 is five lines before and five after. An even size has the extra line before. */
function around(target: number, size: number, first: number, end: number): [number, number] {
  const from = target - Math.floor(size / 2);
  return [Math.max(first, from), Math.min(end, from + size)];
}

/** Returns a function that reads the window of any line of a passage, at any size. */
export function windowReader(
  { vocabulary, chains }: InferenceModel,
  lines: readonly string[],
): (target: number, size: WindowSize) => WindowReading {
  const encoded = new Array<ReturnType<typeof sortWords> | undefined>(lines.length);
  const lineAt = (line: number): ReturnType<typeof sortWords> =>
    (encoded[line] ??= sortWords(vocabulary, lines[line]));
  // Neighbours often share a window, and always do when it is a whole segment or document.
  const readings = new Map<string, WindowReading>();
  let segments: (readonly [first: number, end: number])[] | undefined;

  const segmentOf = (target: number): readonly [number, number] => {
    if (!segments) {
      const ends = findBoundaries(chains, packBags(lines.map((_, line) => lineAt(line).known)));
      segments = [...ends, lines.length].flatMap((end, index) => {
        const first = ends[index - 1] ?? 0;
        return new Array<readonly [number, number]>(end - first).fill([first, end]);
      });
    }
    return segments[target];
  };

  const read = (from: number, to: number): WindowReading => {
    const words: number[] = [];
    let unknownWords = 0;
    for (let line = from; line < to; line++) {
      for (const word of lineAt(line).known) words.push(word);
      unknownWords += lineAt(line).unknown;
    }
    const { topics } = chains[0];
    const all = new Float32Array(chains.length * topics);
    const mixtures = chains.map((chain, index) =>
      inferMixture(chain, words, all.subarray(index * topics, (index + 1) * topics)),
    );
    return {
      from,
      to,
      knownWords: words.length,
      unknownWords,
      hasContext: lines.length > 1,
      mixtures,
    };
  };

  return (target, size) => {
    const [from, to] =
      size === 'auto'
        ? around(target, LARGEST_AUTO_WINDOW, ...segmentOf(target))
        : around(target, size, 0, lines.length);
    const reading = readings.get(`${from} ${to}`) ?? read(from, to);
    readings.set(`${from} ${to}`, reading);
    return reading;
  };
}
