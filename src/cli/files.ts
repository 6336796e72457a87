import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError, messageOf } from '../errors';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** For `.catch`: says what the file system refused, in plain words. */
export function cannot(verb: 'read' | 'write', path: string): (error: unknown) => never {
  return (error) => {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new InputError(`Cannot ${verb} ${path}: ${cause}.`);
  };
}

export function statIfThere(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}
