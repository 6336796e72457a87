import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { InputError } from '../../errors';
import { uniqueNames } from '../columns';
import { LIMITS } from '../limits';
import type { Row } from '../table';
import { type Field, fieldOf, propertiesOf } from './json-values';
import type { Input, Reading } from './reader';

export type JsonRecord = [key: string, field: Field][];

/** An object's fields. A bare string is a text. A column such as "review.body" reaches inside. */
export function recordOf(node: Node, text: string, column?: string): JsonRecord {
  if (node.type !== 'object') return [['text', fieldOf(node, text)]];
  const properties = propertiesOf(node);
  if (column?.includes('.')) {
    const path = column.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
    const nested = findNodeAtLocation(node, path);
    if (nested) properties.push([column, nested]);
  }
  return properties.map(([key, value]) => [key, fieldOf(value, text)]);
}

/** The columns of a set of records: every key, in the order first seen. */
export class JsonColumns {
  private readonly indices = new Map<string, number>();
  private readonly holdsStrings: boolean[] = [];

  constructor(private readonly input: Input) {}

  add(record: JsonRecord): void {
    for (const [key, { isJson }] of record) {
      if (!this.indices.has(key)) this.indices.set(key, this.indices.size);
      this.holdsStrings[this.indices.get(key)!] ||= !isJson;
    }
    if (this.indices.size > LIMITS.columns) {
      throw new InputError(`${this.input.name} has more than ${LIMITS.columns} different keys.`);
    }
  }

  layout(): Pick<Reading, 'columns' | 'jsonColumns'> {
    const columns = uniqueNames([...this.indices.keys()].map((key) => key.trim()));
    return { columns, jsonColumns: columns.filter((_, index) => !this.holdsStrings[index]) };
  }

  /** `place` says where the record stands, for warnings. */
  rowOf(record: JsonRecord, place: () => string): Row {
    const row = Array<string>(this.indices.size).fill('');
    for (const [key, { cell }] of record) {
      const index = this.indices.get(key);
      if (index === undefined) {
        this.input.warn(
          `"${key}" on ${place()} was left out, as the first lines have no such key. ` +
            'To keep it, read from a file and not from a pipe.',
        );
        continue;
      }
      if (row[index]) this.input.warn(`${place()} has "${key}" twice. The later value was kept.`);
      row[index] = cell;
    }
    return row;
  }
}
