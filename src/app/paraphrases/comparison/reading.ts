import type { Job } from '../../../jobs/job';
import type { Occurrence } from '../../../paraphrase/context';
import { judge, type Judgement, type Rule } from '../../../paraphrase/verdict';
import type { SweptWindow, WindowSweep } from '../../../paraphrase/window-sweep';
import { describeTopics, type TopicModel } from '../../../topics/model';
import type { WindowSize } from '../../../topics/windows';
import { modelsFrom, type ModelSource } from '../models';
import { worker } from '../worker';

/** How one model reads both sides, at every window size. */
export interface ModelReading {
  model: TopicModel;
  sweeps: WindowSweep[];
  topicNames: string[];
  /** The few topics that get a colour, the weightiest first. They stay as the window changes. */
  tinted: number[];
}

export interface PairReading {
  sides: Occurrence[];
  /** The fixed sizes, in order. `auto` is read too. */
  sizes: number[];
  models: ModelReading[];
}

const WIDEST = 41;
const TINTS = 5;
const SMALLEST_TINTED_SHARE = 0.08;

/** Odd sizes, up to the first that takes in all of both sides, and the size asked for. */
function sizesFor(sides: Occurrence[], wanted: WindowSize): number[] {
  const reach = Math.max(
    ...sides.flatMap(({ lines, target }) => [target, lines.length - 1 - target]),
  );
  const count = Math.min(Math.max(reach, 1), (WIDEST - 1) / 2) + 1;
  const odd = Array.from({ length: count }, (_, step) => 2 * step + 1);
  return [...new Set(wanted === 'auto' ? odd : [...odd, wanted])].sort((a, b) => a - b);
}

function topicsToTint(sweeps: WindowSweep[]): number[] {
  const windows = sweeps.flatMap((sweep) => sweep.windows).filter((each) => each.knownWords > 0);
  const ranked = Array.from(windows[0]?.mixtures[0] ?? [], (_, topic) => {
    const shares = windows.map(({ mixtures }) => mixtures[0][topic]);
    return { topic, total: shares.reduce((a, b) => a + b), peak: Math.max(...shares) };
  });
  return ranked
    .filter(({ peak }) => peak >= SMALLEST_TINTED_SHARE)
    .sort((one, other) => other.total - one.total)
    .slice(0, TINTS)
    .map(({ topic }) => topic);
}

export async function readPair(
  sides: Occurrence[],
  source: ModelSource,
  wanted: WindowSize,
  job: Job,
): Promise<PairReading> {
  const models = await modelsFrom(source);
  const sizes = sizesFor(sides, wanted);
  const swept = await worker.call('sweep', { models, sides, sizes: [...sizes, 'auto'] }, job);
  const readings = models.map((model, index) => ({
    model,
    sweeps: swept[index],
    topicNames: namesOf(model),
    tinted: topicsToTint(swept[index]),
  }));
  return { sides, sizes, models: readings };
}

const names = new WeakMap<TopicModel, string[]>();

function namesOf(model: TopicModel): string[] {
  const found = names.get(model) ?? describeTopics(model).map(({ name }) => name);
  names.set(model, found);
  return found;
}

/** The two sides' windows at one of the sizes that were read. */
export function windowsAt({ sweeps }: ModelReading, size: WindowSize): SweptWindow[] {
  return sweeps.map(({ windows }) => windows.find((each) => each.size === size)!);
}

export function judgeAt(reading: ModelReading, size: WindowSize, rule: Rule): Judgement {
  const [a, b] = windowsAt(reading, size);
  return judge(a, b, rule);
}

/** The class that gives a topic its colour and its kind of underline. */
export function tintOf({ tinted }: ModelReading, topic: number): string {
  const place = tinted.indexOf(topic);
  return `tint tint-${place < 0 ? 'other' : place}`;
}
