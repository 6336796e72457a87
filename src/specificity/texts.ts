import type { Job } from '../jobs/job';
import { type Span, splitSentences } from '../text/sentences';
import type { Engine } from './engine';
import type { Model } from './model';
import type { SentenceScore } from './score';

/** What gets one score: each sentence of a text, or the whole of it. */
export type Unit = 'sentence' | 'row';

export interface ScoredSentence extends SentenceScore, Span {
  text: string;
}

/** For each text, its sentences and headings with their scores. Code blocks are left out. */
export async function scoreTexts(
  engine: Engine,
  model: Model,
  texts: readonly string[],
  { unit = 'sentence', ...job }: Job & { unit?: Unit } = {},
): Promise<ScoredSentence[][]> {
  const pieces = texts.map((text) =>
    spansOf(text, unit).map(({ from, to, kind }) => ({
      text: text.slice(from, to),
      from,
      to,
      kind,
    })),
  );
  const sentences = pieces.flat().map(({ text }) => text);
  const scores = await engine.score(model, sentences, job);
  let next = 0;
  return pieces.map((ofText) => ofText.map((piece) => Object.assign(piece, scores[next++])));
}

function spansOf(text: string, unit: Unit): Span[] {
  if (unit === 'row') return [{ from: 0, to: text.length, kind: 'prose' }];
  return splitSentences(text).filter(({ kind }) => kind !== 'code');
}
