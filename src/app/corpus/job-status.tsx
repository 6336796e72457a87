import type { ReactNode } from 'react';
import type { Overview } from '../../analysis/overview';
import { useBackend } from '../bridge/backend';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { formatCount, plural } from '../ui/format';
import { JobProgress } from '../ui/use-job';
import { scoreCorpus } from './jobs';
import { useCorpus } from './store';

/** The running job, or else whatever stands between the user and figures to rely on. */
export function JobStatus({ overview }: { overview: Overview }): ReactNode {
  const { job, failure } = useCorpus();
  const download = useBackend((state) => state.download);
  const { pending, counts, unscored } = overview;
  if (job) {
    const shown =
      download && !job.progress ? { label: 'Downloading the model', progress: download } : job;
    return <JobProgress label={shown.label} progress={shown.progress} onCancel={job.cancel} />;
  }
  if (pending > 0) {
    return (
      <Callout
        tone={failure ? 'error' : 'info'}
        actions={<Button onClick={() => void scoreCorpus()}>Score the rest</Button>}
      >
        {failure} Scoring stopped at {formatCount(counts.sentence - pending)} of{' '}
        {plural(counts.sentence, 'sentence')}.
      </Callout>
    );
  }
  if (failure) return <Callout tone="error">{failure}</Callout>;
  const foreign = new Map(unscored).get('not English') ?? 0;
  return (
    foreign > counts.sentence / 2 && (
      <Callout tone="warning">
        Most of “{overview.textColumn}” does not look like English, the only language that the model
        knows. The scores that remain are probably of the same language: do not rely on them.
      </Callout>
    )
  );
}
