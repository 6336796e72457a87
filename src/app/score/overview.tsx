import { lazy, memo, Suspense, type ReactNode } from 'react';
import { REFERENCE } from '../../specificity/settings';
import { histogram } from '../../stats/histogram';
import { mean, standardDeviation } from '../../stats/moments';
import { ErrorBoundary } from '../shell/error-boundary';
import { Button } from '../ui/button';
import { excerpt, formatScore, plural } from '../ui/format';
import { ScoreBadge } from '../ui/heat';
import { isInBins } from './heatmap';
import { specificityOf, type Sentence } from './sentences';
import { chooseBins, chooseSentence, useScore } from './store';

const Histogram = lazy(() => import('../charts/histogram'));

const LISTED = 5;

interface Entry {
  index: number;
  text: string;
  specificity: number;
}

/** Headings are general by nature, so they count in none of the figures. */
function proseEntries(sentences: Sentence[]): Entry[] {
  return sentences.flatMap((sentence, index) => {
    const specificity = specificityOf(sentence);
    const counts = sentence.kind === 'prose' && specificity !== null;
    return counts ? [{ index, text: sentence.text, specificity }] : [];
  });
}

function Distribution({
  sentences,
  scores,
}: {
  sentences: Sentence[];
  scores: number[];
}): ReactNode {
  const bins = useScore((state) => state.bins);
  const highlighted = bins ? sentences.filter((sentence) => isInBins(sentence, bins)).length : 0;
  const [centre, spread] = [mean(scores), standardDeviation(scores)].map((x) => formatScore(x));
  return (
    <section className="stack tight" aria-label="Whole text">
      <div className="row spread">
        <h2 className="eyebrow">Whole text</h2>
        <p className="small muted">
          Mean <strong className="mean">{centre}</strong> over {plural(scores.length, 'sentence')}
        </p>
      </div>
      <div className="distribution">
        <ErrorBoundary>
          <Suspense>
            <Histogram
              label="Histogram of the sentences’ specificity"
              counts={histogram(scores)}
              height={130}
              barsLabel={`This text: μ ${centre}, σ ${spread}`}
              reference={{
                ...REFERENCE,
                label: `Reference: μ ${REFERENCE.mean}, σ ${REFERENCE.standardDeviation}`,
              }}
              selection={bins}
              onSelect={chooseBins}
              caption="That is how people rated news, not a target to write to."
            />
          </Suspense>
        </ErrorBoundary>
      </div>
      {bins && (
        <div className="row spread small">
          <p role="status">{plural(highlighted, 'sentence')} highlighted</p>
          <Button onClick={() => chooseBins(null)}>Show all</Button>
        </div>
      )}
    </section>
  );
}

function LeastSpecific({ entries }: { entries: Entry[] }): ReactNode {
  const lowest = entries.toSorted((one, other) => one.specificity - other.specificity);
  return (
    <section className="stack tight" aria-label="Least specific sentences">
      <h2 className="eyebrow">Least specific</h2>
      <ol className="least-specific plain-list">
        {lowest.slice(0, LISTED).map(({ index, text, specificity }) => (
          <li key={index}>
            <button type="button" onClick={() => chooseSentence(index, { focus: true })}>
              <ScoreBadge score={specificity} /> <span>{excerpt(text, 120)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export const Overview = memo(function Overview({ sentences }: { sentences: Sentence[] }) {
  const entries = proseEntries(sentences);
  if (entries.length === 0) return null;
  return (
    <>
      <Distribution sentences={sentences} scores={entries.map(({ specificity }) => specificity)} />
      <LeastSpecific entries={entries} />
    </>
  );
});
