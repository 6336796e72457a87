import { useMemo, type ReactNode } from 'react';
import { compareWording } from '../../../paraphrase/wording';
import { percent } from '../words';
import { MarkedText } from './marked-text';

export function WordingCard({ a, b }: { a: string; b: string }): ReactNode {
  const wording = useMemo(() => compareWording(a, b), [a, b]);
  const { onlyInA, onlyInB, overlap, negationChanged, numberChanged } = wording;
  const sides = [
    { letter: 'A', text: a, spans: onlyInA },
    { letter: 'B', text: b, spans: onlyInB },
  ];
  return (
    <section className="finding card stack" aria-label="Wording">
      <div>
        <p className="eyebrow">Wording</p>
        <h2>{overlap === 1 ? 'The same words' : `${percent(overlap)} of the words are shared`}</h2>
      </div>
      <div className="stack tight">
        {sides.map(({ letter, text, spans }) => (
          <p key={letter} className="lettered prose" dir="auto">
            <span className="letter">{letter}</span>{' '}
            <span>
              <MarkedText
                text={text}
                spans={spans}
                mark={(word, { from }) => <mark key={from}>{word}</mark>}
              />
            </span>
            {spans.length > 0 && (
              <span className="visually-hidden">
                Only in {letter}:{' '}
                {spans
                  .slice(0, 30)
                  .map(({ form }) => form)
                  .join(', ')}
                .
              </span>
            )}
          </p>
        ))}
      </div>
      <p className="row tight small muted">
        {negationChanged && <strong className="flag">A negation changed</strong>}
        {numberChanged && <strong className="flag">A number changed</strong>}
        {!negationChanged && !numberChanged && 'No negation or number was found to differ.'}
      </p>
    </section>
  );
}
