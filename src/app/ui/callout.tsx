import type { ReactNode } from 'react';
import type { Notice } from './notices';

interface CalloutProps {
  tone?: Notice['tone'];
  children: ReactNode;
  /** Buttons that offer a way on. */
  actions?: ReactNode;
}

/** A message in its place in the page. Errors interrupt a screen reader; the rest wait. */
export function Callout({ tone = 'info', children, actions }: CalloutProps): ReactNode {
  return (
    <div className={`callout ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <div>{children}</div>
      {actions && <div className="row tight">{actions}</div>}
    </div>
  );
}
