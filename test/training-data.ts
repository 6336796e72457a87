import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { runCommand, scratchFolder } from './command';

/** A word that no model file may hold. */
export const SECRET = 'Quillfeather';

/** Different sentences, vague (0.2) and specific (0.8) by turns. */
export const ratedSentences = (count: number, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index).map((number) =>
    number % 2
      ? { text: `The ${SECRET} mill sold ${number} sacks of flour in Leeds.`, rating: 0.8 }
      : { text: `It was sort of fine on day ${number}.`, rating: 0.2 },
  );

export const ratedCsv = (rated: { text: string; rating: number }[]) =>
  ['text,rating', ...rated.map(({ text, rating }) => `${text},${rating}`), ''].join('\n');

export const set = (settings: Record<string, number>) =>
  Object.entries(settings).flatMap(([name, value]) => ['--set', `${name}=${value}`]);

export const TINY_RUN = set({ epochs: 0, steps: 3, batchSize: 4 });

/** The command fails with one line, and leaves its folder as it was. */
export async function expectRefusal(
  args: string[],
  files: Record<string, string>,
  message: RegExp,
) {
  const cwd = scratchFolder(files);
  const { status, stderr } = await runCommand([...args, '-o', 'out'], { cwd });
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(status).toBe(1);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
}
