import type { ReactNode } from 'react';
import type { Explanation } from '../../specificity/score';
import { excerpt, formatChange } from '../ui/format';

const WORDS_SHOWN = 4;
const FEATURES_SHOWN = 3;
/** A smaller effect would be shown as 0.00. */
const LEAST_EFFECT = 0.005;

interface WordListProps {
  title: string;
  words: Explanation['words'];
  direction: 1 | -1;
}

function WordList({ title, words, direction }: WordListProps): ReactNode {
  const strongest = words
    .filter(({ effect }) => effect * direction >= LEAST_EFFECT)
    .sort((one, other) => (other.effect - one.effect) * direction)
    .slice(0, WORDS_SHOWN);
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        {strongest.length === 0 && <span className="muted">No single word</span>}
        {strongest.map(({ from, text, effect }) => (
          <span key={from} className={direction > 0 ? 'word raises' : 'word lowers'}>
            {excerpt(text, 24)} <small>{formatChange(effect)}</small>
          </span>
        ))}
      </dd>
    </div>
  );
}

export function ReasonList({ explanation }: { explanation: Explanation }): ReactNode {
  const features = explanation.features.slice(0, FEATURES_SHOWN);
  return (
    <>
      <dl className="reasons">
        <WordList title="Raised by" words={explanation.words} direction={1} />
        <WordList title="Lowered by" words={explanation.words} direction={-1} />
        <div>
          <dt>Stands out</dt>
          <dd className="features">
            {features.length === 0 && <span className="muted">Nothing unusual</span>}
            {features.map(({ name, label, deviation, effect }) => (
              <span key={name}>
                {label}: {deviation > 0 ? 'high' : 'low'} <small>{formatChange(effect)}</small>
              </span>
            ))}
          </dd>
        </div>
      </dl>
      <p className="method muted">Each figure is measured by masking that word or feature.</p>
    </>
  );
}
