import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { messageOf } from '../../errors';
import { LIMITS } from '../limits';

/*
 * `JSON.parse` rounds a 19-digit id and turns 1.50 into 1.5. A syntax tree keeps each value's place
 * in the text, so that a cell can be spelled as the file spells it.
 */

export class JsonSyntaxError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export interface Parsed {
  root: Node;
  text: string;
}

/** A value as a cell. `isJson` for a number, boolean, array or object. */
export interface Field {
  cell: string;
  isJson: boolean;
}

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/.source;
const STRING_OR_SPACE = new RegExp(`(${STRING})|\\s+|//.*|/\\*[^]*?\\*/|,(?=\\s*[\\]}])`, 'g');
const STRING_OR_NAN = new RegExp(`(${STRING})|NaN|-?Infinity`, 'g');
const TOO_DEEP = `it is nested deeper than the limit of ${LIMITS.depth} levels`;

/** Allows comments, trailing commas, and the NaN that Python writes for a missing value. */
export function parseJson(text: string): Parsed {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw new JsonSyntaxError(error instanceof RangeError ? TOO_DEEP : messageOf(error), 0);
  }
  if (errors.length === 0 && root) {
    checkDepth(root, LIMITS.depth);
    return { root, text };
  }
  const [{ error, offset }] = errors;
  if (/^(?:NaN|-?Infinity)/.test(text.slice(offset, offset + 9))) {
    const repaired = text.replace(
      STRING_OR_NAN,
      (value, string?: string) => string ?? (value === 'NaN' ? 'null' : `"${value}"`),
    );
    if (repaired !== text) return parseJson(repaired);
  }
  const cause = printParseErrorCode(error)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase();
  throw new JsonSyntaxError(cause, offset);
}

function checkDepth(node: Node, levelsLeft: number): void {
  if (!node.children) return;
  const isLevel = node.type !== 'property';
  if (isLevel && levelsLeft === 0) throw new JsonSyntaxError(TOO_DEEP, node.offset);
  for (const child of node.children) checkDepth(child, levelsLeft - Number(isLevel));
}

export function propertiesOf(object: Node): [key: string, value: Node][] {
  return object.children!.map(({ children }) => [children![0].value as string, children![1]]);
}

export function fieldOf(node: Node, text: string): Field {
  if (node.type === 'string') return { cell: node.value as string, isJson: false };
  if (node.type === 'null') return { cell: '', isJson: true };
  const cell = text.slice(node.offset, node.offset + node.length);
  return { cell: node.children ? cell.replace(STRING_OR_SPACE, '$1') : cell, isJson: true };
}
