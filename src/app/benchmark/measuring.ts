import { create } from 'zustand';
import type { BenchmarkTasks } from '../../../workers/benchmark';
import { JOB_NAMES, type JobName } from '../../benchmark/jobs';
import type { BenchmarkResult } from '../../benchmark/run';
import type { Job } from '../../jobs/job';
import { useBackend } from '../bridge/backend';
import { Bridge } from '../bridge/bridge';

export const useResults = create<Partial<Record<JobName, BenchmarkResult>>>(() => ({}));

export async function measureDevice({ signal, onProgress }: Job): Promise<void> {
  const bridge = new Bridge<BenchmarkTasks>({
    name: 'benchmark',
    start: () =>
      new Worker(new URL('../../../workers/benchmark.ts', import.meta.url), { type: 'module' }),
  });
  const backend = useBackend.getState().choice;
  useResults.setState({}, true);
  try {
    for (const [done, job] of JOB_NAMES.entries()) {
      onProgress?.({ done, total: JOB_NAMES.length });
      useResults.setState({ [job]: await bridge.call('measure', { job, backend }, { signal }) });
    }
  } finally {
    // A baseline never yields, so only this stops it.
    bridge.close();
  }
}
