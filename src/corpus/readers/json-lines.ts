import { InputError } from '../../errors';
import { peek } from '../peek';
import type { Row } from '../table';
import { JsonColumns, type JsonRecord, recordOf } from './json-records';
import { JsonSyntaxError, parseJson } from './json-values';
import { linesOf } from './lines';
import type { Reading, TextInput } from './reader';

/** A pipe cannot be read twice, so its columns are those of its first lines. */
const PIPE_SAMPLE_CHARACTERS = 4_000_000;

export async function readJsonLines(input: TextInput): Promise<Reading> {
  const { name, options, reread, warn } = input;
  const columns = new JsonColumns(input);
  const parse = (line: string): JsonRecord | JsonSyntaxError | undefined => {
    if (!line.trim()) return undefined;
    try {
      // The lines of an array keep their commas when its brackets are cut off.
      const { root, text } = parseJson(line.trim().replace(/,$/, ''));
      if (root.type === 'object' || root.type === 'string') {
        return recordOf(root, text, options.column);
      }
      return new JsonSyntaxError('an object was expected', 0);
    } catch (error) {
      if (error instanceof JsonSyntaxError) return error;
      throw error;
    }
  };

  // Any line may bring a new key, and the columns must be known before the first row is.
  const { head, all } = await peek(input.chunks, reread ? 0 : PIPE_SAMPLE_CHARACTERS);
  let firstError: JsonSyntaxError | undefined;
  for await (const lines of linesOf(name, reread?.() ?? head)) {
    for (const record of lines.map(parse)) {
      if (record instanceof JsonSyntaxError) firstError ??= record;
      else if (record) columns.add(record);
    }
  }
  const layout = columns.layout();
  if (layout.columns.length === 0 && firstError) {
    throw new InputError(
      `${name} is not JSON Lines: no line of it parses (${firstError.message}).`,
    );
  }

  async function* rows(): AsyncGenerator<Row[]> {
    let number = 0;
    const place = (): string => `line ${number}`;
    for await (const lines of linesOf(name, all)) {
      const batch: Row[] = [];
      for (const line of lines) {
        number++;
        const record = parse(line);
        if (record instanceof JsonSyntaxError) {
          warn(`${place()} is not valid JSON (${record.message}), and was left out.`);
        } else if (record) batch.push(columns.rowOf(record, place));
      }
      yield batch;
    }
  }
  return { ...layout, rows: rows() };
}
