import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/fields';
import { plural } from '../ui/format';
import { useJob } from '../ui/use-job';
import { downloadProject, downloadReport } from './exporting';
import { LevelChoice } from './level-choice';
import type { OpenCorpus } from './store';
import { TableDownload } from './table-download';

export function ExportDialog({
  onClose,
  ...open
}: OpenCorpus & { onClose: () => void }): ReactNode {
  const {
    overview,
    settings: { listing },
  } = open;
  const [level, setLevel] = useState(listing.level);
  const [wantsListed, setWantsListed] = useState(false);
  const writing = useJob();
  const canNarrow =
    level === listing.level &&
    (listing.bins !== null || listing.search !== '' || listing.sortBy !== 'position');
  const request =
    canNarrow && wantsListed
      ? ({ of: 'listed', listing } as const)
      : ({ of: 'all', level } as const);

  return (
    <Dialog title="Export" onClose={onClose}>
      {overview.pending > 0 && (
        <Callout tone="warning">
          {plural(overview.pending, 'sentence')} still to be scored will have no score.
        </Callout>
      )}
      <section className="stack export" aria-label="Scores">
        <h3>Scores</h3>
        <p className="muted">Your own columns, then the scores and the model’s id.</p>
        <LevelChoice
          label="One record for each of the"
          overview={overview}
          value={level}
          onChange={setLevel}
        />
        {canNarrow && (
          <Checkbox
            label="Only those listed under Read, in that order"
            value={wantsListed}
            onChange={setWantsListed}
          />
        )}
        <TableDownload
          overview={overview}
          tables={[{ label: 'Download scores', name: `${level}s`, request }]}
        />
      </section>
      <section className="stack export" aria-label="Report">
        <h3>Report</h3>
        <p className="muted">
          One HTML file with the charts, the comparison and filters as you have set them, and a
          methods paragraph with citations.
        </p>
        <Button
          onClick={() => writing.run('Writing the report', (job) => downloadReport(open, job))}
        >
          Download report
        </Button>
      </section>
      <section className="stack export" aria-label="Project">
        <h3>Project</h3>
        <p className="muted">
          The text, scores, model and settings in one file. Drop it on the Corpus view to go on
          elsewhere.
        </p>
        <Button
          onClick={() => writing.run('Writing the project', (job) => downloadProject(open, job))}
        >
          Download project
        </Button>
      </section>
      {writing.status}
    </Dialog>
  );
}
