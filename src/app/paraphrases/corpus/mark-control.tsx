import type { ReactNode } from 'react';
import type { WordingPair } from '../../../paraphrase/listing';
import { excerpt } from '../../ui/format';
import { markPair, useNotes } from '../notes';

const MARKS = [
  { dependent: false, label: 'Independent', hint: 'Either can replace the other anywhere' },
  { dependent: true, label: 'Dependent', hint: 'Only in some contexts, or only one way' },
];

/** Pressing a mark again takes it back. */
export function MarkControl({ row: { key, a, b } }: { row: WordingPair }): ReactNode {
  const mark = useNotes(({ marks }) => marks.find(([marked]) => marked === key)?.[1]);
  const label = `Your judgement of “${excerpt(a, 60)}” and “${excerpt(b, 60)}”`;
  return (
    <span className="marks" role="group" aria-label={label}>
      {MARKS.map(({ dependent, label: name, hint }) => (
        <button
          key={name}
          type="button"
          title={hint}
          aria-pressed={mark === dependent}
          onClick={() => markPair(key, mark === dependent ? undefined : dependent)}
        >
          {name}
        </button>
      ))}
    </span>
  );
}
