import { messageOf } from '../errors';
import type { Assets } from '../jobs/assets';
import { DeviceError, type BackendName, type Device } from './device';
import { startWasm } from './wasm/device';
import { probeAdapter } from './webgpu/adapter';

export type BackendChoice = 'auto' | BackendName;

export interface BackendStatus {
  name: BackendName;
  /** Why WebGPU is not in use, where it was asked for or has failed. */
  notice: string | null;
}

/** A trip to the GPU and back takes milliseconds, in which WebAssembly scores this many tokens. */
const SMALL_JOB_TOKENS = 2000;

// TensorFlow.js has one instance of each backend in a thread.
let startingWasm: Promise<Device> | undefined;
let startingWebGpu: Promise<Device> | undefined;

/** Chooses where each job runs, and moves it to WebAssembly if the GPU fails. */
export class Backends {
  private gpu: Device | null = null;
  private notice: string | null = null;

  private constructor(
    readonly wasm: Device,
    private readonly choice: BackendChoice,
    private readonly onChange?: (status: BackendStatus) => void,
  ) {}

  static async start(
    assets: Assets,
    choice: BackendChoice,
    onChange?: (status: BackendStatus) => void,
  ): Promise<Backends> {
    startingWasm ??= startWasm(assets).catch((error: unknown) => {
      startingWasm = undefined;
      throw error;
    });
    const backends = new Backends(await startingWasm, choice, onChange);
    if (choice !== 'wasm') {
      await backends.startGpu().catch((error: unknown) => backends.abandonGpu(error));
    }
    return backends;
  }

  get status(): BackendStatus {
    return { name: (this.gpu ?? this.wasm).name, notice: this.notice };
  }

  /** Runs a job of about `tokens` tokens. If the GPU fails under it, it runs again from the start. */
  async run<Result>(tokens: number, job: (device: Device) => Promise<Result>): Promise<Result> {
    if (this.gpu && (this.choice === 'webgpu' || tokens > SMALL_JOB_TOKENS)) {
      try {
        return await job(this.gpu);
      } catch (error) {
        if (!(error instanceof DeviceError)) throw error;
        this.abandonGpu(error);
      }
    }
    return job(this.wasm);
  }

  private async startGpu(): Promise<void> {
    const adapter = await probeAdapter();
    if (this.choice === 'auto' && adapter !== 'hardware') return;
    if (adapter === 'none') {
      this.notice = 'WebGPU is not available here, so WebAssembly is in use.';
      return;
    }
    startingWebGpu ??= import('./webgpu/device').then(({ startWebGpu }) => startWebGpu());
    this.gpu = await startingWebGpu;
  }

  private abandonGpu(cause: unknown): void {
    this.gpu = null;
    this.notice = `WebGPU failed: ${messageOf(cause)}. Carrying on with WebAssembly.`;
    this.onChange?.(this.status);
  }
}
