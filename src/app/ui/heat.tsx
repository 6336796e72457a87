import type { ReactNode } from 'react';
import { formatScore } from './format';
import { bandOf, leaning, SCALE_STEPS, specificityColour } from './scale';

interface HeatProps {
  score: number | null;
  chosen?: boolean;
  children: ReactNode;
}

/** A sentence on the colour of its score. Put these inside an element of class `prose`. */
export function Heat({ score, chosen, children }: HeatProps): ReactNode {
  const outline = chosen ? 'chosen' : '';
  if (score === null) return <span className={`heat ${outline}`}>{children}</span>;
  return (
    <span
      className={`heat ${leaning(score)} ${outline}`}
      style={{ background: specificityColour(score) }}
      title={`${formatScore(score)}, ${bandOf(score).toLowerCase()}`}
    >
      {children}
      <span className="visually-hidden"> (specificity {formatScore(score)})</span>
    </span>
  );
}

export function ScoreBadge({ score }: { score: number | null }): ReactNode {
  const background = score === null ? undefined : specificityColour(score);
  return (
    <span className="score-badge" style={{ background }}>
      {formatScore(score)}
    </span>
  );
}

export function ScaleLegend(): ReactNode {
  return (
    <span
      className="scale-legend"
      role="img"
      aria-label="General sentences are amber with a dotted underline; specific ones are blue with a solid underline."
    >
      <span className="heat general">General</span>
      <span className="steps">
        {Array.from({ length: SCALE_STEPS }, (_, step) => (
          <span key={step} style={{ background: `var(--scale-${step})` }} />
        ))}
      </span>
      <span className="heat specific">Specific</span>
    </span>
  );
}
