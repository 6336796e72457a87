import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { NumberField } from '../../ui/fields';
import { groupByTopic } from '../jobs';
import { useCorpus } from '../store';

/** Few enough to take in at a glance. */
const USUAL_TOPICS = 8;

export function TopicFitter(): ReactNode {
  const [topics, setTopics] = useState(USUAL_TOPICS);
  const isBusy = useCorpus(({ job }) => job !== null);
  return (
    <div className="row tight">
      <NumberField label="Topics" min={2} step={1} value={topics} onChange={setTopics} />
      <Button disabled={isBusy} onClick={() => void groupByTopic(topics)}>
        Group by topic
      </Button>
    </div>
  );
}
