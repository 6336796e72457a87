import type { ReactNode } from 'react';
import { LEVELS, type Level } from '../../analysis/observations';
import type { Overview } from '../../analysis/overview';
import { Segmented } from '../ui/fields';

const NAMES: Record<Level, string> = { sentence: 'Sentences', row: 'Rows', document: 'Documents' };

interface LevelChoiceProps {
  label: string;
  overview: Overview;
  value: Level;
  onChange: (level: Level) => void;
}

/** Documents are offered only where they are not simply the rows. */
export function LevelChoice({ overview, ...control }: LevelChoiceProps): ReactNode {
  const levels = LEVELS.filter((level) => level !== 'document' || overview.documentColumn);
  return (
    <Segmented {...control} options={levels.map((value) => ({ value, label: NAMES[value] }))} />
  );
}
