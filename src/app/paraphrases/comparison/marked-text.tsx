import type { ReactNode } from 'react';

/** A sentence can be a whole pasted book. Past this, it is cut short for display. */
const LONGEST_SHOWN = 2000;

interface MarkedTextProps<Span> {
  text: string;
  /** In order, and not overlapping. */
  spans: readonly Span[];
  mark: (words: string, span: Span) => ReactNode;
}

/** A text with some stretches wrapped by `mark`, which must give each a key. */
export function MarkedText<Span extends { from: number; to: number }>({
  text,
  spans,
  mark,
}: MarkedTextProps<Span>): ReactNode {
  const parts: ReactNode[] = [];
  let done = 0;
  for (const span of spans) {
    if (span.to > LONGEST_SHOWN) break;
    parts.push(text.slice(done, span.from), mark(text.slice(span.from, span.to), span));
    done = span.to;
  }
  return [...parts, text.slice(done, LONGEST_SHOWN), text.length > LONGEST_SHOWN && '…'];
}
