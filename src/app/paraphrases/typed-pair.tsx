import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { placeInContext } from '../../paraphrase/context';
import type { Side } from '../../paraphrase/direction';
import { DEFAULT_JUDGING } from '../../paraphrase/judging';
import type { Notes, TypedSide } from '../../storage/paraphrases';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Field, Select } from '../ui/fields';
import { notify } from '../ui/notices';
import { Comparison } from './comparison/comparison';
import { alone, BLANK_PAIR, EXAMPLES } from './examples';
import { useFits, type ModelSource } from './models';
import { changeNotes, useNotes } from './notes';

const SIDES = ['a', 'b'] as const;

/** Replacing what the user wrote can be undone. */
function replacePair(pair: Notes['typed']): void {
  const { typed } = useNotes.getState();
  changeNotes({ typed: pair });
  const ours = [BLANK_PAIR, ...EXAMPLES.map((example) => example.pair)];
  if (ours.some((other) => JSON.stringify(other) === JSON.stringify(typed))) return;
  notify('Your sentences were replaced.', {
    actions: [{ label: 'Undo', run: () => changeNotes({ typed }) }],
  });
}

/** The user has written a sentence of their own, and an example's text still surrounds it. */
function hasBorrowedContext(typed: Notes['typed']): boolean {
  return EXAMPLES.some(({ pair }) =>
    SIDES.some((side) => {
      const { before, sentence } = pair[side];
      return before !== '' && typed[side].before === before && typed[side].sentence !== sentence;
    }),
  );
}

export function TypedPair(): ReactNode {
  const typed = useNotes((notes) => notes.typed);
  const hasOwnModel = useFits(({ fits }) => fits.length > 0);
  const [source, setSource] = useState<ModelSource>('bundled');
  const [isEditing, setEditing] = useState(false);
  const settled = useDeferredValue(typed);
  const sides = useMemo(
    () => SIDES.map((side) => placeInContext(settled[side].sentence.trim(), settled[side])),
    [settled],
  );
  const isComplete = SIDES.every((side) => settled[side].sentence.trim());

  return (
    <>
      <div className="stack">
        <div className="sides">
          {SIDES.map((side) => (
            <div key={side} className="stack tight">
              {isEditing && <Part side={side} part="before" label="Text before" />}
              <Part side={side} part="sentence" label="Sentence" />
              {isEditing && <Part side={side} part="after" label="Text after" />}
            </div>
          ))}
        </div>
        <div className="row spread">
          <div className="row tight">
            <Button aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
              {isEditing ? 'Hide' : 'Edit'} the surrounding text
            </Button>
            <Button
              variant="quiet"
              onClick={() => {
                replacePair(BLANK_PAIR);
                setEditing(true);
              }}
            >
              Clear all
            </Button>
          </div>
          <div className="examples row" role="group" aria-label="Examples">
            <span className="small muted">Examples:</span>
            {EXAMPLES.map(({ label, pair }) => (
              <Button key={label} variant="quiet" onClick={() => replacePair(pair)}>
                {label}
              </Button>
            ))}
          </div>
        </div>
        {!isEditing && hasBorrowedContext(typed) && (
          <Callout tone="warning">
            The verdict depends on the surrounding text, which is still the example’s.{' '}
            <Button
              onClick={() => {
                const { a, b } = typed;
                changeNotes({ typed: { a: alone(a.sentence), b: alone(b.sentence) } });
                setEditing(true);
              }}
            >
              Write your own
            </Button>
          </Callout>
        )}
        {hasOwnModel && (
          <div className="row">
            <Select
              label="Topic model"
              value={source}
              options={[
                { value: 'bundled', label: 'Bundled: service and travel talk' },
                { value: 'own', label: 'Your own' },
              ]}
              onChange={setSource}
            />
          </div>
        )}
      </div>
      {isComplete ? (
        <Comparison sides={sides} source={source} initial={DEFAULT_JUDGING} />
      ) : (
        <p className="muted measure">
          Type two sentences that say nearly the same thing, each with a few lines of the text
          around it. The comparison appears as you write.
        </p>
      )}
    </>
  );
}

function Part({
  side,
  part,
  label,
}: {
  side: Side;
  part: keyof TypedSide;
  label: string;
}): ReactNode {
  const typed = useNotes((notes) => notes.typed);
  return (
    <Field label={`${label} ${side.toUpperCase()}`}>
      {(attributes) => (
        <textarea
          {...attributes}
          className={`prose typed-${part}`}
          dir="auto"
          rows={part === 'sentence' ? 1 : 3}
          value={typed[side][part]}
          onChange={({ target }) =>
            changeNotes({ typed: { ...typed, [side]: { ...typed[side], [part]: target.value } } })
          }
        />
      )}
    </Field>
  );
}
