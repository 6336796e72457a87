import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { ListingSettings } from '../../../analysis/settings';
import { useAnswer } from '../../ui/use-answer';
import { useSize } from '../../ui/use-size';
import { corpusWorker } from '../store';
import { entryColumns } from './entry-columns';
import { VirtualRows } from './virtual-rows';

/** Two lines of text, whatever the reader's type size. */
const ROW_REMS = 3.75;
const HEADER_REMS = 2;
/** Entries are fetched a page ahead on either side, so that ordinary scrolling never waits. */
const PAGE = 20;

interface EntryTableProps {
  /** As the worker last listed them. */
  listing: ListingSettings;
  revision: number;
  count: number;
  onSort: (sortBy: ListingSettings['sortBy']) => void;
  onOpen: (item: number) => void;
}

/** Holds only the rows in view. Arrow keys, Page Up and Down, Home and End move; Enter opens. */
export function EntryTable({
  listing,
  revision,
  count,
  onSort,
  onOpen,
}: EntryTableProps): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [chosen, setChosen] = useState(0);
  const [rem] = useState(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const rowHeight = ROW_REMS * rem;
  const rows = new VirtualRows(
    count,
    rowHeight,
    Math.max(0, useSize(scroller).height - HEADER_REMS * rem),
  );
  const { start, end, top } = rows.visible(scrollTop);

  const first = Math.max(0, Math.floor(start / PAGE) - 1) * PAGE;
  const last = (Math.ceil(end / PAGE) + 1) * PAGE;
  const { value: fetched } = useAnswer([listing, revision, first, last], async (job) => ({
    first,
    entries: await corpusWorker.call('entries', { start: first, end: last }, job),
  }));
  const entryAt = (place: number) => fetched?.entries[place - fetched.first];
  const active = Math.min(Math.max(chosen, start), end - 1);

  const question = JSON.stringify(listing);
  useEffect(() => void scroller.current?.scrollTo(0, 0), [question]);

  function open(place: number): void {
    const entry = entryAt(place);
    setChosen(place);
    if (entry) onOpen(entry.item);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.target !== event.currentTarget) return;
    const page = end - start - 1;
    const moves = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -count,
      End: count,
    };
    const move = moves[event.key as keyof typeof moves];
    if (move === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (move === undefined) return open(active);
    const place = Math.max(0, Math.min(count - 1, active + move));
    event.currentTarget.scrollTop = rows.reveal(place, scrollTop);
    setScrollTop(event.currentTarget.scrollTop);
    setChosen(place);
  }

  const columns = entryColumns(listing);
  const order = listing.descending ? 'descending' : 'ascending';
  return (
    <div
      ref={scroller}
      className="entries"
      role="grid"
      aria-label={`The ${listing.level}s. Press Enter to read one in its context.`}
      aria-rowcount={count + 1}
      aria-activedescendant={entryAt(active) && `${id}-${active}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
    >
      <div role="row" aria-rowindex={1} className="headings" style={{ height: HEADER_REMS * rem }}>
        {columns.map(({ key, heading }) => (
          <div
            key={key}
            role="columnheader"
            className={`by-${key}`}
            aria-sort={key === listing.sortBy ? order : undefined}
          >
            <button type="button" onClick={() => onSort(key)}>
              {heading}
            </button>
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ height: rows.height }}>
        {Array.from({ length: end - start }, (_, step) => {
          const place = start + step;
          const entry = entryAt(place);
          return (
            entry && (
              <div
                key={place}
                id={`${id}-${place}`}
                role="row"
                aria-rowindex={place + 2}
                aria-selected={place === active}
                style={{ top: top + step * rowHeight, height: rowHeight }}
                onClick={() => open(place)}
              >
                {columns.map(({ key, cell }) => (
                  <div key={key} role="gridcell" className={`by-${key}`}>
                    {cell(entry)}
                  </div>
                ))}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
