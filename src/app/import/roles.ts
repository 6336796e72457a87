import { DOCUMENT_COLUMN_NAMES } from '../../analysis/corpus';
import { findFirstColumn } from '../../corpus/columns';
import { isDocumentFormat } from '../../corpus/format';
import type { Table } from '../../corpus/table';

/** A part that one of the table's columns can play, beside the text. */
export interface Role {
  /** A column of this name, in any letter case, takes the role unasked. */
  name: string;
  label: string;
  /** What it means to have no such column. */
  none?: string;
  required?: boolean;
  aliases?: string[];
}

export const DOCUMENT_ROLE: Role = {
  name: 'document',
  label: 'Document column',
  none: 'None (each row)',
  aliases: DOCUMENT_COLUMN_NAMES,
};

/** The column for a role, or '' for none. */
export function guessColumn({ name, aliases = [] }: Role, { columns, files }: Table): string {
  const named = findFirstColumn(columns, [name, ...aliases]);
  if (named >= 0) return columns[named];
  // Each of many texts is a document, but many tables are more likely parts of one.
  const areTexts = files.every(({ detected }) => isDocumentFormat(detected.format));
  return name === DOCUMENT_ROLE.name && files.length > 1 && areTexts ? columns[0] : '';
}
