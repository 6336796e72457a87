import { useMemo, useState, type ReactNode } from 'react';
import { Random } from '../../stats/random';
import { countWords } from '../../text/tokens';
import { BlindRating } from '../ratings/blind-rating';
import { forgetRatings, useRatings } from '../ratings/store';
import { exportRatings } from '../ratings/export';
import { Button } from '../ui/button';
import { Confirm } from '../ui/dialog';
import { plural } from '../ui/format';
import { notifyError } from '../ui/notices';
import { Section } from '../ui/page';
import { Evaluation } from './evaluation';
import { mergeRatings, useInputs, type Corpus } from './inputs';
import { RatedFileInput } from './rated-file-input';

const SITTING = 100;
const LONGEST_TO_RATE = 80;

function drawToRate(corpus: Corpus, rated: ReadonlyMap<string, number>): string[] {
  const unrated = corpus.sentences.filter((text) => !rated.has(text));
  return new Random(rated.size)
    .sample(unrated, 2 * SITTING)
    .filter((text) => countWords(text) > 0 && countWords(text) <= LONGEST_TO_RATE)
    .slice(0, SITTING);
}

function OwnRatings({ onRate }: { onRate: (sentences: string[]) => void }): ReactNode {
  const corpus = useInputs((inputs) => inputs.corpus);
  const { ratings } = useRatings();
  const [isDeleting, setDeleting] = useState(false);
  return (
    <div className="stack">
      <h3>Rate sentences yourself</h3>
      <p className="muted">
        From 1 to 5, by keyboard, with the model’s score hidden. Fifty give a first impression.{' '}
        {!corpus && 'Choose some text above to begin. '}
        {ratings.size > 0 && <strong>You have rated {plural(ratings.size, 'sentence')}.</strong>}
      </p>
      <div className="row tight">
        <Button disabled={!corpus} onClick={() => corpus && onRate(drawToRate(corpus, ratings))}>
          Rate sentences
        </Button>
        {ratings.size > 0 && (
          <>
            <Button variant="quiet" onClick={() => void exportRatings().catch(notifyError)}>
              Download ratings
            </Button>
            <Button variant="quiet" onClick={() => setDeleting(true)}>
              Delete ratings
            </Button>
          </>
        )}
      </div>
      {isDeleting && (
        <Confirm
          title={`Delete ${plural(ratings.size, 'rating')}?`}
          action="Delete ratings"
          onClose={() => setDeleting(false)}
          onConfirm={() => void forgetRatings().catch(notifyError)}
        >
          This cannot be undone. Download them first if you may need them again.
        </Confirm>
      )}
    </div>
  );
}

export function Check(): ReactNode {
  const ratedFile = useInputs((inputs) => inputs.ratedFile);
  const own = useRatings((state) => state.ratings);
  const ratings = useMemo(() => mergeRatings(ratedFile, own), [ratedFile, own]);
  const [toRate, setToRate] = useState<string[] | null>(null);
  return (
    <Section
      title="Did it help?"
      lead="Only people’s ratings can say. A rating that a model was trained on is never used to check it."
    >
      {ratings.length > 0 && !toRate && <Evaluation ratings={ratings} />}
      <div className="rating-sources columns loose">
        <OwnRatings onRate={setToRate} />
        <div className="stack">
          <h3>Or bring ratings</h3>
          <RatedFileInput
            title="Drop a file of rated sentences"
            file={ratedFile}
            onChange={(file) => useInputs.setState({ ratedFile: file })}
          />
        </div>
      </div>
      {toRate && <BlindRating sentences={toRate} onClose={() => setToRate(null)} />}
    </Section>
  );
}
