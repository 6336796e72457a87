import type { Job } from '../../jobs/job';
import type { SentenceScore } from '../../specificity/score';
import { splitSentences } from '../../text/sentences';
import type { Sentence } from './sentences';

type Scorer = (sentences: string[]) => Promise<SentenceScore[]>;

const BATCH = 1000;
/** Scores of sentences that have left the text, kept for undo. */
const SPARE_SCORES = 2000;

/** A score depends on the sentence and the model alone, so an edit rescores only what changed. */
export class ScoreCache {
  private scores = new Map<string, SentenceScore>();

  constructor(private readonly scorer: Scorer) {}

  /** Batches that finish are kept even if the job is cancelled, so typing never starts it over. */
  async scoreText(text: string, { signal, onProgress }: Job = {}): Promise<Sentence[]> {
    const spans = splitSentences(text);
    const texts = spans.map(({ from, to }) => text.slice(from, to));
    const wanted = new Set(texts.filter((_, index) => spans[index].kind !== 'code'));
    if (this.scores.size > wanted.size + SPARE_SCORES) {
      this.scores = new Map([...this.scores].filter(([sentence]) => wanted.has(sentence)));
    }

    const missing = [...wanted].filter((sentence) => !this.scores.has(sentence));
    for (let done = 0; done < missing.length; done += BATCH) {
      if (missing.length > BATCH) onProgress?.({ done, total: missing.length });
      const batch = missing.slice(done, done + BATCH);
      (await this.scorer(batch)).forEach((score, index) => this.scores.set(batch[index], score));
      signal?.throwIfAborted();
    }
    return spans.map((span, index) => ({
      ...span,
      text: texts[index],
      score: span.kind === 'code' ? null : (this.scores.get(texts[index]) ?? null),
    }));
  }
}
