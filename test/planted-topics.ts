import { Random } from '../src/stats/random';

export const THEMES = [
  'hotel room night breakfast reception suite balcony towel',
  'train platform ticket carriage timetable station conductor sleeper',
  'doctor fever cough tablet clinic bandage nurse allergy',
  'bank account loan deposit interest cheque savings cashier',
].map((words) => words.split(' '));

/** A line of words from one theme. */
export const plantedLine = (theme: number, random: Random, length = 5) =>
  Array.from({ length }, () => THEMES[theme][random.below(8)]).join(' ');

/** Document `i` is mostly about theme `i % 4`, with a few words of another. */
export function plantedDocuments(count = 120, seed = 1) {
  const random = new Random(seed);
  return Array.from(
    { length: count },
    (_, index) =>
      `the ${plantedLine(index % 4, random, 24)} and ${plantedLine(random.below(4), random, 4)}`,
  );
}
