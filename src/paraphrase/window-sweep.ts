import { checkpoints, type Job } from '../jobs/job';
import { topicOfWord } from '../topics/inference';
import type { TopicModel } from '../topics/model';
import { numberOf } from '../topics/vocabulary';
import { windowReader, type WindowReading, type WindowSize } from '../topics/windows';
import { findWords } from '../topics/words';
import type { Occurrence } from './context';

/** A word that the model knows, at its offsets in a line. */
interface KnownWord {
  line: number;
  from: number;
  to: number;
}

export interface SweptWindow extends WindowReading {
  size: WindowSize;
  /** The first chain's topic for each of the known words, or −1 for those outside the window. */
  wordTopics: Int16Array;
}

/** One side of a pair, read at every window size, so that a slider needs no further inference. */
export interface WindowSweep {
  words: KnownWord[];
  windows: SweptWindow[];
}

export async function sweepWindows(
  model: TopicModel,
  { lines, target }: Occurrence,
  sizes: readonly WindowSize[],
  job: Job = {},
): Promise<WindowSweep> {
  const checkpoint = checkpoints(job.signal);
  const read = windowReader(model, lines);
  const readings: WindowReading[] = [];
  for (const size of sizes) {
    await checkpoint();
    readings.push(read(target, size));
  }

  const first = Math.min(...readings.map(({ from }) => from));
  const end = Math.max(...readings.map(({ to }) => to));
  const words = lines.slice(first, end).flatMap((text, offset) =>
    findWords(text)
      .map(({ from, to, form }) => {
        return { line: first + offset, from, to, number: numberOf(model.vocabulary, form) };
      })
      .filter(({ number }) => number >= 0),
  );
  const windows = readings.map((reading, index) => {
    const wordTopics = Int16Array.from(words, ({ line, number }) =>
      line >= reading.from && line < reading.to
        ? topicOfWord(model.chains[0], reading.mixtures[0], number)
        : -1,
    );
    return { ...reading, size: sizes[index], wordTopics };
  });
  return { words, windows };
}
