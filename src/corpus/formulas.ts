/*
 * A spreadsheet runs a CSV cell that starts with = + - or @, quoted or not. An apostrophe in front
 * makes it text. Reading takes that apostrophe off again, so a cell that had one gets a second.
 */

const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;
const NUMBER = /^[+-]?[.,]?\d[\d.,]*(?:e[+-]?\d+)?%?$/i;

export function guardFormula(cell: string): string {
  return FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell[0] === "'" && guardFormula(cell.slice(1)) === cell ? cell.slice(1) : cell;
}
