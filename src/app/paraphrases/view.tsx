import { lazy, Suspense, use, type ReactNode } from 'react';
import { Segmented } from '../ui/fields';
import { Page } from '../ui/page';
import { ProgressBar } from '../ui/progress-bar';
import { fitsLoaded } from './models';
import { changeNotes, notesLoaded, useNotes } from './notes';
import { TypedPair } from './typed-pair';
import './paraphrases.css';

const CorpusStudy = lazy(() => import('./corpus/corpus-study'));
const restored = Promise.all([notesLoaded, fitsLoaded]);

export default function ParaphrasesView(): ReactNode {
  use(restored);
  const tab = useNotes((notes) => notes.tab);
  return (
    <Page
      title="Are these two used in the same context?"
      lead="Compare paraphrases by the topics of the text around them, see how their wording differs, and find which says more."
    >
      <div className="paraphrases stack">
        <Segmented
          label="What to compare"
          hideLabel
          value={tab}
          options={[
            { value: 'pair', label: 'Two sentences' },
            { value: 'corpus', label: 'A whole corpus' },
          ]}
          onChange={(chosen) => changeNotes({ tab: chosen })}
        />
        <Suspense fallback={<ProgressBar label="Opening" />}>
          {tab === 'pair' ? <TypedPair /> : <CorpusStudy />}
        </Suspense>
      </div>
    </Page>
  );
}
