import { checkpoints, type Job } from '../jobs/job';
import { windowReader, type InferenceModel, type WindowReading, type WindowSize } from './windows';

/** Lines that follow one another, and the places of those whose windows are wanted. */
interface Passage {
  lines: readonly string[];
  targets: readonly number[];
}

export interface WindowTask {
  model: InferenceModel;
  passages: readonly Passage[];
  size: WindowSize;
}

/** `WindowReading`s in three arrays, which cross between threads far faster than thousands do. */
export interface Readings {
  chains: number;
  topics: number;
  /** For each target, which reading is its own. Neighbours often share one. */
  ofTarget: Int32Array;
  /** [readings, 5]: `from`, `to`, `knownWords`, `unknownWords` and `hasContext`. */
  facts: Int32Array;
  /** [readings, chains, topics] */
  mixtures: Float32Array;
}

const FACTS = 5;

/** The readings of all the passages' targets, in order. */
export async function readWindows(
  { model, passages, size }: WindowTask,
  job: Job = {},
): Promise<Readings> {
  const checkpoint = checkpoints(job.signal);
  const numbers = new Map<WindowReading, number>();
  const ofTarget: number[] = [];
  for (const { lines, targets } of passages) {
    const read = windowReader(model, lines);
    for (const target of targets) {
      await checkpoint();
      const reading = read(target, size);
      if (!numbers.has(reading)) numbers.set(reading, numbers.size);
      ofTarget.push(numbers.get(reading)!);
    }
  }

  const [chains, topics] = [model.chains.length, model.chains[0].topics];
  const facts = new Int32Array(numbers.size * FACTS);
  const mixtures = new Float32Array(numbers.size * chains * topics);
  for (const [reading, number] of numbers) {
    const { from, to, knownWords, unknownWords, hasContext } = reading;
    facts.set([from, to, knownWords, unknownWords, Number(hasContext)], number * FACTS);
    reading.mixtures.forEach((mixture, chain) =>
      mixtures.set(mixture, (number * chains + chain) * topics),
    );
  }
  return { chains, topics, ofTarget: Int32Array.from(ofTarget), facts, mixtures };
}

/** One for each target. */
export function unpackReadings(packed: Readings): WindowReading[] {
  const { chains, topics, facts } = packed;
  const readings: WindowReading[] = [];
  for (let at = 0, start = 0; at < facts.length; at += FACTS) {
    const mixtures: Float32Array[] = [];
    while (mixtures.length < chains)
      mixtures.push(packed.mixtures.subarray(start, (start += topics)));
    readings.push({
      from: facts[at],
      to: facts[at + 1],
      knownWords: facts[at + 2],
      unknownWords: facts[at + 3],
      hasContext: facts[at + 4] === 1,
      mixtures,
    });
  }
  return Array.from(packed.ofTarget, (number) => readings[number]);
}
