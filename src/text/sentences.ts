import { findBlocks, type Span } from './blocks';
import { sentenceEnds } from './sentence-ends';

export type { Span };

/**
 * The sentences, headings and code blocks of a text, in order. Everything but white space lies in
 * exactly one of them. The time taken is linear in the length of the text.
 */
export function splitSentences(text: string): Span[] {
  const spans: Span[] = [];
  for (const block of findBlocks(text)) {
    let from = block.from;
    if (block.kind === 'prose') {
      for (const end of sentenceEnds(text.slice(block.from, block.to))) {
        spans.push({ from, to: block.from + end, kind: 'prose' });
        from = block.from + end;
        while (/\s/.test(text[from])) from++;
      }
    }
    spans.push({ from, to: block.to, kind: block.kind });
  }
  return spans;
}

/** The text of each sentence and heading. Code is left out. */
export function sentencesOf(text: string): string[] {
  return splitSentences(text)
    .filter((span) => span.kind !== 'code')
    .map((span) => text.slice(span.from, span.to));
}
