import type { ReactNode } from 'react';
import { NOTES, PENDING } from '../../../analysis/corpus';
import type { Entry } from '../../../analysis/listing';
import type { ListingSettings } from '../../../analysis/settings';
import { percent } from '../../../analysis/wording';
import { FILE_COLUMN } from '../../../corpus/merge';
import { formatCount, formatScore } from '../../ui/format';
import { ScoreBadge } from '../../ui/heat';

export interface EntryColumn {
  /** What it sorts by. It is also the class of its cells. */
  key: ListingSettings['sortBy'];
  heading: string;
  cell: (entry: Entry) => ReactNode;
}

export function entryColumns({ level, column }: ListingSettings): EntryColumn[] {
  const columns: (EntryColumn | false)[] = [
    { key: 'position', heading: 'Row', cell: ({ row }) => formatCount(row) },
    {
      key: 'mean',
      heading: level === 'sentence' ? 'Score' : 'Mean',
      cell: ({ mean }) => <ScoreBadge score={mean} />,
    },
    {
      key: 'text',
      heading: 'Text',
      cell: ({ excerpt, note }) => (
        <span>
          {note && note !== NOTES[PENDING] && <em className="small muted">{note} </em>}
          {excerpt}
        </span>
      ),
    },
    column !== null && {
      key: 'column',
      heading: column,
      cell: ({ cell }) => (cell === null ? 'several' : shortCell(column, cell)),
    },
    { key: 'words', heading: 'Words', cell: ({ words }) => (words ? formatCount(words) : '') },
    ...(level === 'sentence' ? [] : SUMMARY_COLUMNS),
  ];
  return columns.filter((entry) => entry !== false);
}

/** The paths of a folder's files all start alike. */
function shortCell(column: string, cell: string): string {
  return cell.slice(column === FILE_COLUMN ? cell.lastIndexOf('/') + 1 : 0).slice(0, 80);
}

const SUMMARY_COLUMNS: EntryColumn[] = [
  {
    key: 'weightedMean',
    heading: 'Weighted',
    cell: ({ weightedMean }) => formatScore(weightedMean),
  },
  { key: 'spread', heading: 'Spread', cell: ({ spread }) => formatScore(spread) },
  { key: 'generalShare', heading: 'General', cell: ({ generalShare }) => percent(generalShare) },
];
