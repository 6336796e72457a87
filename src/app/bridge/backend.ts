import { create } from 'zustand';
import type { Progress } from '../../jobs/job';
import type { BackendChoice, BackendStatus } from '../../specificity/engine';
import { preferences } from '../../storage/preferences';
import { notify } from '../ui/notices';

export const BACKEND_NAMES = { webgpu: 'WebGPU', wasm: 'WebAssembly' };

interface BackendState {
  choice: BackendChoice;
  /** What the engine really runs on. Null until a worker has started. */
  status: BackendStatus | null;
  /** The word vectors, while they download. */
  download: Progress | null;
}

function initialChoice(): BackendChoice {
  const asked = new URLSearchParams(location.search).get('backend') ?? preferences.get('backend');
  return asked === 'webgpu' || asked === 'wasm' ? asked : 'auto';
}

export const useBackend = create<BackendState>(() => ({
  choice: initialChoice(),
  status: null,
  download: null,
}));

export function chooseBackend(choice: BackendChoice): void {
  preferences.set('backend', choice);
  // The address would overrule this choice at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete('backend');
  history.replaceState(null, '', address);
  useBackend.setState({ choice, status: null });
}

export function reportBackend(status: BackendStatus): void {
  const { choice, status: previous } = useBackend.getState();
  const expectedGpu = choice === 'webgpu' || previous?.name === 'webgpu';
  if (expectedGpu && status.notice && status.notice !== previous?.notice) {
    notify(status.notice, { tone: 'warning' });
  }
  useBackend.setState({ status });
}
