import { useState, type ReactNode } from 'react';
import type { ListingSettings } from '../../../analysis/settings';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Field, Select } from '../../ui/fields';
import { excerpt, formatCount, plural } from '../../ui/format';
import { useAnswer } from '../../ui/use-answer';
import { Chart } from '../chart';
import { fileName } from '../exporting';
import { LevelChoice } from '../level-choice';
import { changeSettings } from '../saving';
import { corpusWorker, type OpenCorpus } from '../store';
import { Brush, scoreRange } from './brush';
import { ContextDialog } from './context-dialog';
import { CorpusFigures, Unscored } from './corpus-figures';
import { EntryTable } from './entry-table';
import './read.css';

export function Read({ overview, settings, revision }: OpenCorpus): ReactNode {
  const { listing } = settings;
  const { level, search, bins } = listing;
  const change = (part: Partial<ListingSettings>): void =>
    changeSettings({ listing: { ...listing, ...part } });
  const [opened, setOpened] = useState<number>();
  const { value: found, error } = useAnswer([listing, revision], async (job) => ({
    listing,
    revision,
    ...(await corpusWorker.call('list', listing, job)),
  }));
  const otherColumns = overview.columns.filter((column) => column !== overview.textColumn);

  return (
    <div className="read">
      <div className="stack listing">
        <div className="row">
          <LevelChoice
            label="Show"
            overview={overview}
            value={level}
            onChange={(level) => change({ level, sortBy: 'position', descending: false })}
          />
          <Field label="Search">
            {(attributes) => (
              <input
                {...attributes}
                type="search"
                placeholder="Words, or an id"
                value={search}
                onChange={({ target }) => change({ search: target.value })}
              />
            )}
          </Field>
          {otherColumns.length > 0 && (
            <Select
              label="Beside the text"
              value={listing.column ?? ''}
              options={[
                { value: '', label: 'Nothing' },
                ...otherColumns.map((value) => ({ value, label: excerpt(value, 30) })),
              ]}
              onChange={(column) => change({ column: column || null })}
            />
          )}
        </div>
        {error && <Callout tone="error">{error}</Callout>}
        {found && (
          <EntryTable
            {...found}
            onSort={(sortBy) =>
              change({ sortBy, descending: sortBy === listing.sortBy && !listing.descending })
            }
            onOpen={setOpened}
          />
        )}
        <div className="row spread small muted tally">
          <p role="status">
            {found &&
              `${formatCount(found.count)} of ${plural(overview.counts[found.listing.level], found.listing.level)}`}
            {bins && `, scoring ${scoreRange(bins)}`}
          </p>
          {(bins ?? search) && (
            <Button variant="quiet" onClick={() => change({ bins: null, search: '' })}>
              Show all
            </Button>
          )}
        </div>
      </div>
      <aside className="stack" aria-label="The corpus as a whole">
        <CorpusFigures summary={overview.summary} />
        {found && (
          <Chart title="Histogram" fileName={fileName(overview, 'histogram')}>
            {(width) => (
              <Brush
                counts={found.histogram}
                noun={found.listing.level}
                width={width}
                selection={bins}
                onSelect={(bins) => change({ bins })}
              />
            )}
          </Chart>
        )}
        <p className="small muted">Drag across the bars to list only those {level}s.</p>
        <Unscored
          unscored={overview.unscored}
          onChoose={(note) => change({ level: 'sentence', search: note, bins: null })}
        />
      </aside>
      {found && opened !== undefined && (
        <ContextDialog
          level={found.listing.level}
          item={opened}
          revision={revision}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
