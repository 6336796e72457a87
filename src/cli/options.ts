import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkEncoding } from '../corpus/encoding';
import { messageOf } from '../errors';
import { INPUT_FORMATS, type InputFormat } from '../corpus/table';
import { OUTPUT_FORMATS, type OutputFormat } from '../corpus/write';

export interface InputFlags {
  column?: string;
  inputFormat?: InputFormat;
  encoding?: string;
  separator?: string;
  headerRow?: number;
  sheet?: string;
}

export interface TableOutputFlags {
  output?: string;
  format?: OutputFormat;
  header: boolean;
  bom?: boolean;
}

const SEPARATOR_NAMES = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
]);

/** The flags that override what the importer detects. */
export function addInputOptions(command: Command): Command {
  const options = [
    new Option('--column <name>', 'the column that holds the text, by name or number'),
    new Option('--input-format <format>', 'the format of the input').choices(INPUT_FORMATS),
    new Option('--encoding <name>', 'such as utf-8, utf-16le, windows-1252 or shift_jis').argParser(
      encoding,
    ),
    new Option('--separator <character>', 'between cells, such as ";" or "tab"').argParser(
      separator,
    ),
    new Option('--header-row <line>', 'the line that names the columns; 0 for none').argParser(
      wholeNumber(0),
    ),
    new Option('--sheet <name>', 'the sheet of a workbook, by name or number'),
  ];
  for (const option of options) {
    command.addOption(option.helpGroup('Reading (detected unless given):'));
  }
  return command;
}

/** The flags of a command whose result is a table. */
export function addTableOutputOptions(command: Command): Command {
  const options = [
    new Option('-o, --output <file>', 'write to this file and not to standard output'),
    new Option('--format <format>', "by default the file's extension, or csv").choices(
      OUTPUT_FORMATS,
    ),
    new Option('--no-header', 'leave out the header of CSV or TSV'),
    new Option('--bom', 'start CSV or TSV with a byte-order mark, for Excel (default with -o)'),
    new Option('--no-bom', 'leave that mark out'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Writing:'));
  return command;
}

export function modelOption(): Option {
  return new Option('--model <model>', 'a model file, or "general" or "news"').default('general');
}

/** For `addHelpText('after', …)`. */
export function examples(...commandLines: string[]): string {
  const heading = commandLines.length > 1 ? 'Examples:' : 'Example:';
  return ['', heading, ...commandLines.map((line) => `  ${line}`)].join('\n');
}

/** A parser for an option's value. A value out of range is a bad call. */
export function wholeNumber(
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): (value: string) => number {
  return (value) => {
    if (/^-?\d+$/.test(value) && Number(value) >= least && Number(value) <= most) {
      return Number(value);
    }
    const range =
      most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

export function numberBetween(least: number, most: number): (value: string) => number {
  return (value) => {
    if (value.trim() && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

function separator(value: string): string {
  if (/^[^"\r\n]+$/.test(value)) return SEPARATOR_NAMES.get(value.toLowerCase()) ?? value;
  throw new InvalidArgumentError('It cannot be empty, a quote or a line end.');
}

function encoding(value: string): string {
  try {
    checkEncoding(value, new Uint8Array());
    return value;
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
