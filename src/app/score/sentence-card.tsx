import type { ReactNode } from 'react';
import type { Model } from '../../specificity/model';
import type { Note } from '../../specificity/score';
import { Button } from '../ui/button';
import { excerpt, formatChange, formatScore } from '../ui/format';
import { ScoreBadge } from '../ui/heat';
import { bandOf, specificityColour, type Band } from '../ui/scale';
import { ReasonList } from './reasons';
import { specificityOf, type Sentence } from './sentences';
import { chooseSentence, useScore } from './store';
import { useReasons } from './use-reasons';

const MEANINGS: Record<Band, string> = {
  'Very general': 'It could be said of almost anything.',
  General: 'It makes a broad point, with little detail.',
  'Fairly general': 'It has some detail, but leaves more open.',
  'Fairly specific': 'It has detail, and leaves some open.',
  Specific: 'It gives concrete detail.',
  'Very specific': 'It is dense with names, figures or detail.',
};

const NOT_SCORED: Record<Exclude<Note, ''> | 'code', string> = {
  code: 'This is code, which is left unscored.',
  'no text': 'There are no words here to score.',
  'not English': 'This does not look like English, the only language the model knows.',
  'too long': 'This is far too long to be one sentence. Add full stops to score its parts.',
};

interface ScoredProps {
  model: Model;
  text: string;
  specificity: number;
}

function Scored({ model, text, specificity }: ScoredProps): ReactNode {
  const original = useScore((state) => state.original);
  const reasons = useReasons(model, text, original);
  const before = original === null ? null : (reasons?.before ?? null);
  const band = bandOf(specificity);
  return (
    <>
      <div className="sentence-score" role="status">
        <span className="figure-of-merit" style={{ background: specificityColour(specificity) }}>
          {formatScore(specificity)}
        </span>
        <p>
          <strong>{band}</strong>
          <span className="small muted">{MEANINGS[band]}</span>
        </p>
      </div>
      {before !== null && (
        <p className="row small" title={`Before: ${excerpt(original ?? '')}`}>
          <span>
            Before your edit <ScoreBadge score={before} />
          </span>{' '}
          <span>
            After <ScoreBadge score={specificity} />
          </span>{' '}
          <strong>{formatChange(specificity - before)}</strong>
        </p>
      )}
      {reasons && (
        <div className="stack tight" aria-busy={reasons.sentence !== text}>
          <ReasonList explanation={reasons.explanation} />
        </div>
      )}
    </>
  );
}

function Details({ model, sentence }: { model: Model; sentence?: Sentence }): ReactNode {
  if (!sentence) {
    return (
      <p className="muted">
        Click a sentence, or move the caret into one, to see why it scores as it does.
      </p>
    );
  }
  const specificity = specificityOf(sentence);
  if (specificity !== null) return <Scored {...{ model, specificity }} text={sentence.text} />;
  return (
    <p role="status">
      <strong>Not scored.</strong> {NOT_SCORED[sentence.score?.note || 'code']}
    </p>
  );
}

export function SentenceCard({
  model,
  sentences,
}: {
  model: Model;
  sentences: Sentence[];
}): ReactNode {
  const chosen = useScore((state) => state.chosen);
  const sentence = chosen === null ? undefined : sentences[chosen];
  const step = (by: number) => (): void =>
    chooseSentence(chosen === null ? 0 : (chosen + by + sentences.length) % sentences.length);
  return (
    <section className="sentence-card card stack" aria-label="Chosen sentence">
      <div className="row spread">
        <h2 className="eyebrow">
          {sentence?.kind === 'heading' ? 'This heading' : 'This sentence'}
        </h2>
        <div className="steppers">
          <Button variant="quiet" aria-label="Previous sentence" onClick={step(-1)}>
            ↑
          </Button>
          <Button variant="quiet" aria-label="Next sentence" onClick={step(1)}>
            ↓
          </Button>
        </div>
      </div>
      {sentence && (
        <p className="visually-hidden" aria-live="polite">
          {excerpt(sentence.text, 60)}
        </p>
      )}
      <Details model={model} sentence={sentence} />
    </section>
  );
}
