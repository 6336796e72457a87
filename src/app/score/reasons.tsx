import type { ReactNode } from 'react';
import { LEAST_EFFECT, type Explanation } from '../../specificity/score';
import { excerpt, formatChange } from '../ui/format';

const WORDS_SHOWN = 4;
const FEATURES_SHOWN = 3;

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

/** Masking one vague word with another changes little, so these are named apart. */
function VagueWords({ words }: Pick<Explanation, 'words'>): ReactNode {
  const vague = new Set(words.filter(({ vague }) => vague).map(({ text }) => text.toLowerCase()));
  if (vague.size === 0) return null;
  return (
    <div>
      <dt>Says little</dt>
      <dd>{[...vague].slice(0, 2 * WORDS_SHOWN).join(', ')}</dd>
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
        <VagueWords words={explanation.words} />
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
      <p className="reasons-note muted">Each figure is measured by masking that word or feature.</p>
    </>
  );
}
