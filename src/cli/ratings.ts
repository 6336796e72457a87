import { type Command, InvalidArgumentError } from 'commander';
import { ratedRows } from '../specificity/rated-table';
import type { Rated } from '../specificity/ratings';
import type { InputFlags } from './options';
import { warn } from './terminal';

export interface RatingFlags {
  ratingColumn?: string;
  scale?: [number, number];
}

export function addRatingOptions(command: Command): Command {
  return command
    .option('--rating-column <name>', 'the column of ratings, if it is not "rating" or "label"')
    .option('--scale <low-high>', 'the scale of the ratings, such as 1-5 (default: 0-1)', scale);
}

function scale(value: string): [number, number] {
  const [, lowest, highest] = /^(-?[\d.]+)[-:,](-?[\d.]+)$/.exec(value)?.map(Number) ?? [];
  if (lowest < highest) return [lowest, highest];
  throw new InvalidArgumentError('It must be the lowest and the highest rating, such as 1-5.');
}

export async function readRatings(path: string, flags: RatingFlags & InputFlags): Promise<Rated[]> {
  const { readInput, warnIfTextIsGuessed } = await import('./input');
  const table = await readInput(path, flags);
  warnIfTextIsGuessed(table);
  return ratedRows(table, { ...flags, onWarning: warn });
}
