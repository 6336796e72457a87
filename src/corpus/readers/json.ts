import type { Node } from 'jsonc-parser';
import { InputError } from '../../errors';
import { findColumn, listed } from '../columns';
import { JsonColumns, type JsonRecord, recordOf } from './json-records';
import { fieldOf, JsonSyntaxError, type Parsed, parseJson, propertiesOf } from './json-values';
import type { Input, Reading } from './reader';

/** An array of objects or of strings, wrapped in an object or not, or any layout of pandas. */
export function readJson(input: Input, text: string): Reading {
  const parsed = parseWhole(input.name, withoutFence(text));
  const records = recordsOf(parsed.root, parsed.text, input);
  const columns = new JsonColumns(input);
  for (const record of records) columns.add(record);
  const rows = records.map((record, index) => columns.rowOf(record, () => `record ${index + 1}`));
  return { ...columns.layout(), rows };
}

/** JSON that was copied from a chat or a README comes in a Markdown fence. */
function withoutFence(text: string): string {
  return text.startsWith('```') ? text.replace(/^```.*/gm, '') : text;
}

function parseWhole(name: string, text: string): Parsed {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    const line = text.slice(0, error.offset).split('\n').length;
    throw new InputError(`${name} cannot be read as JSON: ${error.message} (line ${line}).`);
  }
}

function recordsOf(node: Node, text: string, input: Input): JsonRecord[] {
  const { column } = input.options;
  if (node.type === 'array') {
    const items = node.children!;
    const isGrid = items.length > 1 && items.every((item) => item.type === 'array');
    if (isGrid) return gridRecords(items[0], items.slice(1), text);
    return items.map((item) => recordOf(item, text, column));
  }
  if (node.type !== 'object') return [recordOf(node, text)];

  const properties = propertiesOf(node);
  const byKey = new Map(properties);
  const [names, data] = [byKey.get('columns'), byKey.get('data')];
  if (names?.type === 'array' && data?.children?.[0]?.type === 'array') {
    return gridRecords(names, data.children, text);
  }
  const textKey = findColumn([...byKey.keys()], column ?? 'text');
  const isOneRecord = textKey >= 0 && !properties[textKey][1].children;
  if (isOneRecord || properties.length === 0) return [recordOf(node, text, column)];
  if (areColumns(properties, textKey >= 0)) return columnRecords(properties, text);

  const lists = properties.filter(([, value]) => holdsList(value));
  if (lists.length > 0) {
    const [key, longest] = lists.reduce((best, list) =>
      list[1].length > best[1].length ? list : best,
    );
    const others = properties.map(([other]) => other).filter((other) => other !== key);
    if (others.length) input.warn(`the rows are those of "${key}". Left out: ${listed(others)}.`);
    return recordsOf(longest, text, input);
  }
  if (!properties.every(([, value]) => value.type === 'object')) {
    return [recordOf(node, text, column)];
  }
  return properties.map(([key, value]) => [
    ['key', { cell: key, isJson: false }],
    ...recordOf(value, text, column),
  ]);
}

/** A list of records, or a wrapper with one inside. */
function holdsList(node: Node): boolean {
  const isRecords = (list: Node): boolean =>
    list.type === 'array' && list.children![0]?.type === 'object';
  if (node.type === 'array') return isRecords(node) || node.children![0]?.type === 'string';
  return node.type === 'object' && propertiesOf(node).some(([, value]) => isRecords(value));
}

/** `{"id": [1, 2], "text": […]}`, or the same with `{"0": 1, "1": 2}` for each array. */
function areColumns(properties: [string, Node][], hasText: boolean): boolean {
  const length = properties[0][1].children?.length;
  return properties.every(([, node]) => {
    if (!length || node.children?.length !== length) return false;
    if (node.type === 'array') {
      return node.children[0].type !== 'object' && (hasText || properties.length > 1);
    }
    return propertiesOf(node).every(([key]) => /^\d+$/.test(key));
  });
}

function columnRecords(properties: [string, Node][], text: string): JsonRecord[] {
  const valueOf = (node: Node): Node => (node.type === 'property' ? node.children![1] : node);
  return properties[0][1].children!.map((_, index) =>
    properties.map(([key, values]) => [key, fieldOf(valueOf(values.children![index]), text)]),
  );
}

function gridRecords(header: Node, rows: Node[], text: string): JsonRecord[] {
  const names = header.children!.map((name) => fieldOf(name, text).cell);
  return rows.map((row) =>
    (row.children ?? [row]).map((value, index) => [
      names[index] ?? `column_${index + 1}`,
      fieldOf(value, text),
    ]),
  );
}
