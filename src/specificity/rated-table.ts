import { findFirstColumn, listed, requireColumn } from '../corpus/columns';
import type { Table } from '../corpus/table';
import { InputError } from '../errors';
import type { Rated } from './ratings';

export interface RatingOptions {
  /** Where the ratings are, if not in a column named `rating` or `label`. */
  ratingColumn?: string;
  /** The ratings that stand for 0 and 1, such as [1, 5]. */
  scale?: readonly [lowest: number, highest: number];
  onWarning?: (message: string) => void;
}

type RatedTable = Pick<Table, 'name' | 'columns' | 'textColumn' | 'rows'>;

const DECIMAL = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;
const MISSING = /^(?:|na|n\/a|nan|null)$/i;

/** The rated sentences of a table. Rows with no text or no rating are left out, with a warning. */
export function ratedRows(table: RatedTable, options: RatingOptions = {}): Rated[] {
  const { scale: [lowest, highest] = [0, 1], onWarning } = options;
  const column = ratingColumnOf(table, options.ratingColumn);
  const rated: Rated[] = [];
  table.rows.forEach((row, index) => {
    const text = row[table.textColumn];
    const cell = row[column].trim();
    if (MISSING.test(cell) || text.trim() === '') return;
    const place = `${table.name}, row ${index + 1}: the rating "${cell.slice(0, 40)}"`;
    if (!DECIMAL.test(cell)) throw new InputError(`${place} is not a number.`);
    const rating = (Number(cell.replace(',', '.')) - lowest) / (highest - lowest);
    if (!(rating >= 0 && rating <= 1)) {
      throw new InputError(
        `${place} is out of range. Ratings must lie from ${lowest} (general) to ${highest} ` +
          '(specific); if yours use another scale, such as 1 to 5, choose it (--scale 1-5).',
      );
    }
    rated.push({ text, rating });
  });
  if (rated.length === 0) throw new InputError(`No row of ${table.name} has a text and a rating.`);
  const missing = table.rows.length - rated.length;
  if (missing > 0) {
    onWarning?.(`${table.name}: left out ${missing} of its rows, for want of a text or a rating.`);
  }
  return rated;
}

function ratingColumnOf(table: RatedTable, name?: string): number {
  if (name !== undefined) return requireColumn(table, name);
  const column = findFirstColumn(table.columns, ['rating', 'label']);
  if (column >= 0) return column;
  throw new InputError(
    `Column "rating" not found in ${table.name}. Its columns are: ${listed(table.columns)}.`,
  );
}
