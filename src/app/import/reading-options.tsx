import type { ReactNode } from 'react';
import { INPUT_FORMATS, type Detected } from '../../corpus/table';
import type { ImportOptions } from '../../platform/import-plan';
import { NumberField, Select } from '../ui/fields';

const ENCODINGS = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  'windows-1252': 'Windows-1252',
  macintosh: 'Mac Roman',
  'windows-1250': 'Windows-1250',
  'windows-1251': 'Windows-1251',
  shift_jis: 'Shift JIS',
  gbk: 'GBK',
  big5: 'Big5',
  'euc-kr': 'EUC-KR',
};
const SEPARATORS = { ',': 'Comma', ';': 'Semicolon', '\t': 'Tab', '|': 'Vertical bar' };
const FORMATS = Object.fromEntries(INPUT_FORMATS.map((format) => [format, format.toUpperCase()]));

interface ReadingOptionsProps {
  /** Of each file. Empty if none could be read, and then every setting may be the cure. */
  detected: Detected[];
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

/** How the files are read: what was detected, and the means to change it. */
export function ReadingOptions({ detected, options, onChange }: ReadingOptionsProps): ReactNode {
  const found = <Key extends keyof Detected>(key: Key): NonNullable<Detected[Key]>[] => [
    ...new Set(detected.flatMap((file) => (file[key] === undefined ? [] : [file[key]]))),
  ];
  const applies = (key: keyof Detected & keyof ImportOptions): boolean =>
    detected.length === 0 || found(key).length > 0 || options[key] !== undefined;

  function choice(
    key: 'format' | 'encoding' | 'separator',
    label: string,
    names: Record<string, string>,
  ): ReactNode {
    const shown = options[key] ? [] : found(key).map((value) => names[value] ?? value);
    return (
      applies(key) && (
        <Select
          label={label}
          value={options[key] ?? ''}
          options={[
            { value: '', label: shown.length > 0 ? `${shown.join(', ')} (detected)` : 'Detect' },
            ...Object.entries(names).map(([value, name]) => ({ value, label: name })),
          ]}
          onChange={(value) => onChange({ ...options, [key]: value || undefined })}
        />
      )
    );
  }

  const sheets = detected.length === 1 ? (detected[0].sheets ?? []) : [];
  return (
    <>
      {applies('encoding') &&
        choice('format', 'Format', { ...FORMATS, text: 'Text', markdown: 'Markdown' })}
      {choice('encoding', 'Encoding', ENCODINGS)}
      {choice('separator', 'Separator', SEPARATORS)}
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          value={options.sheet ?? found('sheet')[0]}
          options={sheets.map((sheet) => ({ value: sheet, label: sheet }))}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {applies('headerRow') && (
        <NumberField
          label="Header row (0 for none)"
          min={0}
          step={1}
          value={options.headerRow ?? found('headerRow')[0] ?? 1}
          onChange={(row) => onChange({ ...options, headerRow: Math.max(0, Math.round(row)) })}
        />
      )}
      {found('format').includes('text') && (
        <Select
          label="Wrapped lines"
          value={options.keepLines ? 'keep' : 'join'}
          options={[
            { value: 'join', label: 'Join into paragraphs' },
            { value: 'keep', label: 'Keep each line a row' },
          ]}
          onChange={(lines) => onChange({ ...options, keepLines: lines === 'keep' })}
        />
      )}
    </>
  );
}
