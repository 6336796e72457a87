import type { ReactNode } from 'react';

interface PageProps {
  /** The user's question that this view answers. */
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, children }: PageProps): ReactNode {
  return (
    <div className="page stack">
      <header className="stack tight">
        <h1>{title}</h1>
        {lead && <p className="muted">{lead}</p>}
      </header>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, lead, actions, children }: SectionProps): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <div className="stack tight">
        <div className="row spread">
          <h2>{title}</h2>
          {actions && <div className="row tight">{actions}</div>}
        </div>
        {lead && <p className="muted measure">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
