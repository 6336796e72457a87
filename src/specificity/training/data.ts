import { InputError } from '../../errors';
import { checkpoints } from '../../jobs/job';
import type { Random } from '../../stats/random';
import type { Lexicon } from '../../text/lexicon';
import { readExample, type Example } from '../examples';
import { checkRatings, type Rated } from '../ratings';
import type { Note } from '../score';
import type { Labelled } from './loop';

/** With fewer, the mean and spread of a batch say little about the corpus. */
export const FEWEST_TARGET_SENTENCES = 50;
export const FEWEST_LABELS = 10;
/** One long row would slow its whole batch, so training reads only its first tokens. */
const TRAINED_TOKENS = 200;

function shortened(example: Example): Example {
  return { ...example, rows: example.rows.slice(0, TRAINED_TOKENS) };
}

async function readRated(
  lexicon: Lexicon,
  rated: readonly Rated[],
  signal?: AbortSignal,
): Promise<Labelled[]> {
  const checkpoint = checkpoints(signal);
  const labelled: Labelled[] = [];
  for (const { text, rating } of rated) {
    const example = readExample(lexicon, text, { anyLanguage: true });
    if (typeof example !== 'string') labelled.push({ example: shortened(example), label: rating });
    await checkpoint();
  }
  return labelled;
}

export async function readLabelled(
  lexicon: Lexicon,
  rated: readonly Rated[],
  signal?: AbortSignal,
): Promise<Labelled[]> {
  checkRatings(rated);
  const labelled = await readRated(lexicon, rated, signal);
  const different = Math.min(labelled.length, new Set(rated.map(({ text }) => text)).size);
  if (different < FEWEST_LABELS) {
    throw new InputError(
      `Training needs at least ${FEWEST_LABELS} different rated sentences, and there are ${different}.`,
    );
  }
  if (labelled.every(({ label }) => label === labelled[0].label)) {
    throw new InputError('Every sentence has the same rating, so there is nothing to learn from.');
  }
  return labelled;
}

/** Copies in lower case, with the same ratings. They teach names by more than their capitals. */
export function readLowerCased(
  lexicon: Lexicon,
  rated: readonly Rated[],
  signal?: AbortSignal,
): Promise<Labelled[]> {
  const copies = rated.map(({ text, rating }) => ({ text: text.toLowerCase(), rating }));
  return readRated(lexicon, copies, signal);
}

/** Up to `wanted` distinct sentences that can be scored, at random. The rest are never read. */
export async function sampleTarget(
  lexicon: Lexicon,
  sentences: readonly string[],
  wanted: number,
  random: Random,
  signal?: AbortSignal,
): Promise<Example[]> {
  const checkpoint = checkpoints(signal);
  const examples = new Map<string, Example>();
  const skipped = new Map<Note | 'a repeat', number>();
  for (const sentence of random.shuffle([...sentences])) {
    if (examples.size >= Math.max(wanted, FEWEST_TARGET_SENTENCES)) break;
    const example = examples.has(sentence) ? 'a repeat' : readExample(lexicon, sentence);
    if (typeof example === 'string') skipped.set(example, (skipped.get(example) ?? 0) + 1);
    else examples.set(sentence, shortened(example));
    await checkpoint();
  }
  if (examples.size >= FEWEST_TARGET_SENTENCES) return [...examples.values()];

  const need = `Adapting needs at least ${FEWEST_TARGET_SENTENCES} different English sentences`;
  if (sentences.length === 0) throw new InputError(`The corpus is empty. ${need}.`);
  const reasons = [...skipped].map(([reason, count]) => `${count} as ${reason}`).join(', ');
  throw new InputError(
    `The corpus is too small. ${need}, and it has ${examples.size}` +
      (reasons ? ` (left out: ${reasons}).` : '.'),
  );
}
