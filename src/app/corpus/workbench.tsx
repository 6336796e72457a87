import { useState, type ReactNode } from 'react';
import type { Settings } from '../../analysis/settings';
import { WarningList } from '../import/warning-list';
import { Button } from '../ui/button';
import { Confirm } from '../ui/dialog';
import { focusOnMount } from '../ui/focus';
import { formatCount, plural } from '../ui/format';
import { Compare } from './compare/compare';
import { Dialogue } from './dialogue';
import { ExportDialog } from './export-dialog';
import { FilterPanel } from './filter';
import { JobStatus } from './job-status';
import { closeProject, saveAndClose } from './opening';
import { PinnedModel } from './pinned-model';
import { Read } from './read/read';
import { changeSettings } from './saving';
import { useCorpus, type OpenCorpus } from './store';
import { Tabs } from './tabs';

const PANELS = { read: Read, compare: Compare, filter: FilterPanel, dialogue: Dialogue };
const TAB_NAMES: Record<Settings['tab'], string> = {
  read: 'Read',
  compare: 'Compare',
  filter: 'Filter',
  dialogue: 'Dialogue',
};
const SAVING = { done: 'Saved in this browser', running: 'Saving…', failed: 'Not saved' };

export function Workbench(open: OpenCorpus): ReactNode {
  const { overview, settings } = open;
  const { counts } = overview;
  const saving = useCorpus((state) => state.saving);
  const [dialog, setDialog] = useState<'export' | 'discard'>();
  const Panel = PANELS[settings.tab];
  const sizes = [
    plural(counts.sentence, 'sentence'),
    plural(counts.row, 'row'),
    ...(overview.documentColumn ? [plural(counts.document, 'document')] : []),
  ];
  const needsScores =
    overview.pending > 0 && (settings.tab === 'compare' || settings.tab === 'filter');

  return (
    <div className="page stack workbench">
      <div className="row spread heading">
        <div className="stack tight">
          <h1 tabIndex={-1} ref={focusOnMount}>
            {overview.name}
          </h1>
          <div className="facts small muted">
            <span>{sizes.join(', ')}</span>
            <PinnedModel model={overview.model} />
            <span className={saving}>{SAVING[saving]}</span>
          </div>
        </div>
        <div className="row tight">
          <Button
            variant="quiet"
            onClick={() => void saveAndClose().then((isClosed) => isClosed || setDialog('discard'))}
          >
            Close project
          </Button>
          <Button variant="primary" onClick={() => setDialog('export')}>
            Export
          </Button>
        </div>
      </div>
      {settings.tab === 'read' && <WarningList warnings={overview.warnings} />}
      <JobStatus overview={overview} />
      <Tabs
        label="Work with the corpus"
        names={TAB_NAMES}
        value={settings.tab}
        onChange={(tab) => changeSettings({ tab })}
      >
        {needsScores ? (
          <p className="muted">
            This needs every score, and {formatCount(overview.pending)} are still to come.
          </p>
        ) : (
          <Panel {...open} />
        )}
      </Tabs>
      {dialog === 'export' && <ExportDialog {...open} onClose={() => setDialog(undefined)} />}
      {dialog === 'discard' && (
        <Confirm
          title="Close without saving?"
          action="Close anyway"
          onConfirm={closeProject}
          onClose={() => setDialog(undefined)}
        >
          This project could not be saved in the browser. To keep it, export the project file first.
        </Confirm>
      )}
    </div>
  );
}
