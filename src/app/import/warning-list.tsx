import type { ReactNode } from 'react';
import { Callout } from '../ui/callout';
import { plural } from '../ui/format';

const ALWAYS_SHOWN = 3;

/** Files and lines that were left out or repaired. */
export function WarningList({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  const listOf = (messages: string[]): ReactNode => (
    <ul className="plain-list">
      {messages.map((message, index) => (
        <li key={index}>{message}</li>
      ))}
    </ul>
  );
  const rest = warnings.slice(ALWAYS_SHOWN);
  return (
    <Callout tone="warning">
      {listOf(warnings.slice(0, ALWAYS_SHOWN))}
      {rest.length > 0 && (
        <details>
          <summary>{plural(rest.length, 'more warning')}</summary>
          {listOf(rest)}
        </details>
      )}
    </Callout>
  );
}
