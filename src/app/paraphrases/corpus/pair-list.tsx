import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { WordingPair } from '../../../paraphrase/listing';
import { VERDICTS, type Verdict } from '../../../paraphrase/verdict';
import type { Dataset } from '../../../storage/paraphrases';
import { Button } from '../../ui/button';
import { Field, Segmented } from '../../ui/fields';
import { excerpt, formatCount, plural } from '../../ui/format';
import { percent, SHORT_VERDICTS, VERDICT_SIGNS } from '../words';
import { MarkControl } from './mark-control';
import { PairDialog } from './pair-dialog';
import type { Survey } from './store';

const PAGE_ROWS = 10;

const fold = (text: string): string => text.toLowerCase().replaceAll('’', "'");

export function PairList({ dataset, survey }: { dataset: Dataset; survey: Survey }): ReactNode {
  const [view, setView] = useState({ search: '', verdict: 'all' as Verdict | 'all', page: 0 });
  const [opened, setOpened] = useState<WordingPair>();
  const search = useDeferredValue(view.search);
  const texts = useMemo(() => survey.rows.map(({ a, b }) => fold(`${a}\n${b}`)), [survey]);
  const found = useMemo(() => {
    const terms = fold(search).split(/\s+/);
    return survey.rows.filter((_, index) => terms.every((term) => texts[index].includes(term)));
  }, [survey, texts, search]);
  const withVerdict = (verdict: typeof view.verdict): WordingPair[] =>
    verdict === 'all' ? found : found.filter((row) => row.verdict === verdict);

  const rows = withVerdict(view.verdict);
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_ROWS) - 1);
  const page = Math.min(view.page, lastPage);
  const first = page * PAGE_ROWS;
  const shown = rows.slice(first, first + PAGE_ROWS);
  // Not `disabled`, which would drop the focus at the first or the last page.
  const turn = (label: string, to: number): ReactNode => (
    <Button
      aria-disabled={to < 0 || to > lastPage}
      onClick={() => setView({ ...view, page: Math.max(0, to) })}
    >
      {label}
    </Button>
  );

  return (
    <div className="pair-list card stack">
      <div className="row">
        <Field label="Search the pairs">
          {(attributes) => (
            <input
              {...attributes}
              type="search"
              value={view.search}
              onChange={({ target }) => setView({ ...view, search: target.value, page: 0 })}
            />
          )}
        </Field>
        <Segmented
          label="Most often used in contexts that are"
          value={view.verdict}
          options={(['all', ...VERDICTS] as const).map((value) => ({
            value,
            label: `${value === 'all' ? 'Any' : SHORT_VERDICTS[value]} ${formatCount(withVerdict(value).length)}`,
          }))}
          onChange={(verdict) => setView({ ...view, verdict, page: 0 })}
        />
      </div>
      <ul className="plain-list" aria-label="Pairs of wordings">
        {shown.map((row, index) => (
          <PairRow key={first + index} row={row} onOpen={() => setOpened(row)} />
        ))}
      </ul>
      <div className="row spread">
        <p className="small muted" role="status">
          {rows.length === 0
            ? 'No pair matches. Change the search or the verdict.'
            : `${formatCount(first + 1)} to ${formatCount(first + shown.length)} of ${formatCount(rows.length)}`}
        </p>
        {lastPage > 0 && (
          <div className="row tight">
            {turn('Previous', page - 1)}
            {turn('Next', page + 1)}
          </div>
        )}
      </div>
      {opened && (
        <PairDialog {...{ dataset, survey }} row={opened} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}

function PairRow({ row, onOpen }: { row: WordingPair; onOpen: () => void }): ReactNode {
  const { a, b, pairs, judged, verdicts, verdict } = row;
  const share = verdicts.same / judged;
  return (
    <li className="pair-row">
      <button type="button" className="wordings prose" aria-haspopup="dialog" onClick={onOpen}>
        <span dir="auto">{excerpt(a, 160)}</span>{' '}
        {b !== a && <span dir="auto">{excerpt(b, 160)}</span>}
      </button>
      <span className="small muted number">{plural(pairs, 'pair')}</span>
      <span className="judged small">
        <span className={`verdict-sign ${verdict}`} role="img" aria-label={SHORT_VERDICTS[verdict]}>
          {VERDICT_SIGNS[verdict]}
        </span>
        <span>
          {judged < pairs && 'about '}
          {percent(share)} similar
          <span className="share-bar" aria-hidden>
            <span style={{ width: percent(share) }} />
          </span>
        </span>
      </span>
      <MarkControl row={row} />
    </li>
  );
}
