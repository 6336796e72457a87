import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../errors';
import type { Job } from '../../jobs/job';

export interface Answer<Value> {
  /** The latest value. It stays while the next is awaited, so that the page does not flicker. */
  value?: Value;
  error?: string;
  /** True while the value or the error belongs to an earlier question. */
  isStale: boolean;
}

/** Asks a worker whenever the question, compared as JSON, changes. An overtaken job is cancelled. */
export function useAnswer<Value>(
  question: unknown,
  ask: (job: Job) => Promise<Value>,
): Answer<Value> {
  const key = JSON.stringify(question);
  const [last, setLast] = useState<{ key?: string; value?: Value; error?: string }>({});
  const askLatest = useEffectEvent(ask);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    askLatest({ signal }).then(
      (value) => signal.aborted || setLast({ key, value }),
      (error: unknown) => signal.aborted || setLast({ key, error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [key]);
  return { value: last.value, error: last.error, isStale: last.key !== key };
}
