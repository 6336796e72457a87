/** The user's data cannot be used. The message names the cause and, where there is one, the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
