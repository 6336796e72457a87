import type { Job } from './job';

/** How the engine reaches the files of `public/`. Each platform supplies one. */
export interface Assets {
  /** The bytes of a bundled file such as `models/general.model`. Progress counts bytes. */
  read(path: string, job?: Job): Promise<Uint8Array<ArrayBuffer>>;
  /** Its URL in a browser and its path in Node, for libraries that do their own loading. */
  locate(path: string): string;
}
