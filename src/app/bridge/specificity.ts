import type { SpecificityTasks } from '../../../workers/specificity';
import type { Job } from '../../jobs/job';
import type { BackendChoice, BackendStatus } from '../../specificity/engine';
import type { Model } from '../../specificity/model';
import type { SentenceScore } from '../../specificity/score';
import { reportBackend, useBackend } from './backend';
import { Bridge } from './bridge';

type EngineBridge = Bridge<SpecificityTasks, BackendStatus>;

interface StartedEngine {
  bridge: EngineBridge;
  choice: BackendChoice;
  ready: Promise<void>;
  callsRunning: number;
}

/** A worker with the engine started on the chosen backend. It restarts when it must. */
export class SpecificityWorker {
  private engine?: StartedEngine;

  constructor(private readonly name: string) {}

  readonly call: EngineBridge['call'] = async (task, input, job) => {
    const { choice } = useBackend.getState();
    if (this.engine?.choice !== choice) {
      // A change of backend lets the calls that are running finish where they began.
      if (this.engine?.callsRunning === 0) this.close();
      this.engine = this.start(choice);
    }
    const engine = this.engine;
    engine.callsRunning++;
    try {
      await unlessCancelled(engine.ready, job?.signal);
      return await engine.bridge.call(task, input, job);
    } finally {
      if (--engine.callsRunning === 0 && engine !== this.engine) engine.bridge.close();
    }
  };

  close(): void {
    this.engine?.bridge.close();
    this.engine = undefined;
  }

  private start(choice: BackendChoice): StartedEngine {
    const forget = (): void => {
      if (this.engine?.bridge === bridge) this.engine = undefined;
    };
    const bridge: EngineBridge = new Bridge({
      name: this.name,
      start: () =>
        new Worker(new URL('../../../workers/specificity.ts', import.meta.url), { type: 'module' }),
      onEvent: (status) => choice === useBackend.getState().choice && reportBackend(status),
      onDeath: forget,
    });
    const ready = bridge
      .call('start', choice, { onProgress: (download) => useBackend.setState({ download }) })
      .finally(() => useBackend.setState({ download: null }));
    ready.catch(forget);
    return { bridge, choice, ready, callsRunning: 0 };
  }
}

function unlessCancelled(ready: Promise<void>, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal?.reason as Error);
    signal?.addEventListener('abort', cancel);
    ready.then(resolve, reject).finally(() => signal?.removeEventListener('abort', cancel));
  });
}

/** For short jobs. Long ones take a worker of their own, so that typing is never held up. */
export const scoringWorker = new SpecificityWorker('scoring');

export function scoreSentences(
  model: Model,
  sentences: string[],
  job?: Job,
): Promise<SentenceScore[]> {
  return scoringWorker.call('score', { model, sentences }, job);
}
