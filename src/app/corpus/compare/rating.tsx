import { useState, type ReactNode } from 'react';
import type { GroupChoice } from '../../../analysis/groups';
import { BlindRating } from '../../ratings/blind-rating';
import { useRatings } from '../../ratings/store';
import { Button } from '../../ui/button';
import { plural } from '../../ui/format';
import { notifyError } from '../../ui/notices';
import { Section } from '../../ui/page';
import { corpusWorker } from '../store';

const SAMPLE_SIZE = 200;

export function Rating({ choice }: { choice: GroupChoice | null }): ReactNode {
  const [sentences, setSentences] = useState<string[]>();
  const rated = useRatings(({ ratings }) => ratings.size);
  const draw = (): void =>
    void corpusWorker
      .call('drawForRating', { choice, count: SAMPLE_SIZE })
      .then(setSentences, notifyError);
  return (
    <Section
      title="Check the model on this corpus"
      lead={`Rate a sample${choice ? `, drawn evenly by ${choice.column},` : ''} without seeing the scores${choice ? ' or the groups' : ''}. Stop whenever you like.`}
    >
      <div className="row">
        <Button onClick={draw}>Rate a blind sample</Button>
        {rated > 0 && (
          <p className="small muted">
            You have rated {plural(rated, 'sentence')}. <a href="#/adapt">Adapt</a> shows how well
            the model agrees with you.
          </p>
        )}
      </div>
      {sentences && <BlindRating sentences={sentences} onClose={() => setSentences(undefined)} />}
    </Section>
  );
}
