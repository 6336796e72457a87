import { type Cell, lineWriter, type TableWriter, type WriteOptions } from './writer';

export function createJsonLinesWriter({ columns, jsonColumns = [] }: WriteOptions): TableWriter {
  const keys = columns.map((column) => `${JSON.stringify(column)}:`);
  const isJson = columns.map((column) => jsonColumns.includes(column));
  return lineWriter('', (row) => {
    const fields = row.map(
      (cell, index) => keys[index] + (isJson[index] ? asJson(cell) : JSON.stringify(cell)),
    );
    return `{${fields.join(',')}}`;
  });
}

/** The cell's own spelling, which keeps every digit of a long id. */
function asJson(cell: Cell): string {
  if (cell === '') return 'null';
  if (typeof cell === 'string' && !/[\r\n]/.test(cell)) {
    try {
      JSON.parse(cell);
      return cell;
    } catch {
      // A pipe's columns are typed by its first lines, and a later line may hold a string.
    }
  }
  return JSON.stringify(cell);
}
