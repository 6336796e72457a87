import { useEffect, useState } from 'react';
import type { Explanation } from '../../specificity/score';
import type { Model } from '../../specificity/model';
import { scoreSentences, scoringWorker } from '../bridge/specificity';
import { notifyError } from '../ui/notices';

export interface Reasons {
  sentence: string;
  explanation: Explanation;
  /** The specificity of the sentence before it was edited. */
  before: number | null;
}

/** Holding an arrow key passes many sentences, and only the last needs explaining. */
const SETTLE_MS = 40;

async function findReasons(
  model: Model,
  sentence: string,
  original: string | null,
): Promise<Reasons> {
  const [explanation, [before]] = await Promise.all([
    scoringWorker.call('explain', { model, sentence }),
    original === null ? [] : scoreSentences(model, [original]),
  ]);
  return { sentence, explanation, before: before?.specificity ?? null };
}

/** The latest reasons to have arrived, which for a moment may be those of an earlier sentence. */
export function useReasons(
  model: Model,
  sentence: string,
  original: string | null,
): Reasons | null {
  const [reasons, setReasons] = useState<Reasons | null>(null);
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      findReasons(model, sentence, original).then(
        (found) => isWanted && setReasons(found),
        notifyError,
      );
    }, SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [model, sentence, original]);
  return reasons;
}
