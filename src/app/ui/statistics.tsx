import type { ReactNode } from 'react';

interface Statistic {
  label: string;
  value: ReactNode;
  /** Its baseline or its interval. */
  note?: ReactNode;
}

export function Statistics({ items }: { items: Statistic[] }): ReactNode {
  return (
    <dl className="statistics">
      {items.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {note && <dd className="small muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
