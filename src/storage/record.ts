import * as v from 'valibot';
import { FormatError } from '../formats/container';
import { StorageError, tellOtherTabs, transact, type StoreName } from './database';

export interface RecordFormat<Value> {
  /** Starts a sentence: "The saved draft". */
  label: string;
  /** The version that is written, and the newest that is read. */
  version: number;
  schema: v.GenericSchema<unknown, Value>;
}

const Envelope = v.object({ version: v.number(), value: v.unknown() });

/** The one way in for a stored `{ version, value }`. */
export function restore<Value>(format: RecordFormat<Value>, stored: unknown): Value {
  if (v.is(Envelope, stored)) {
    if (stored.version > format.version) {
      throw new FormatError(
        `${format.label} comes from a newer Particulars. Reload the page to update.`,
      );
    }
    const parsed = v.safeParse(format.schema, stored.value);
    if (parsed.success) return parsed.output;
  }
  throw new FormatError(`${format.label} is damaged and could not be opened.`);
}

/** Another tab saved first. Load its version, or save again with `overwrite`. */
export class ConflictError extends StorageError {
  override name = 'ConflictError';
}

/** One stored value that two tabs may both edit. Neither replaces what it has not seen. */
export class SavedRecord<Value> {
  private readonly revisionKey: string;
  private revisionSeen: unknown;
  private unreadable?: FormatError;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: StoreName,
    private readonly key: string,
    private readonly format: RecordFormat<Value>,
  ) {
    this.revisionKey = `${store}/${key}`;
  }

  load(): Promise<Value | undefined> {
    return this.inTurn(async () => {
      const [stored, revision] = await transact([this.store, 'revisions'], (transaction) =>
        Promise.all([
          transaction.objectStore(this.store).get(this.key),
          transaction.objectStore('revisions').get(this.revisionKey),
        ]),
      );
      this.revisionSeen = revision;
      this.unreadable = undefined;
      try {
        return stored === undefined ? undefined : restore(this.format, stored);
      } catch (error) {
        this.unreadable = error as FormatError;
        throw error;
      }
    });
  }

  /** Saving `undefined` deletes the value. One that could not be read takes `overwrite` to replace. */
  save(value: Value | undefined, { overwrite = false } = {}): Promise<void> {
    return this.inTurn(async () => {
      if (this.unreadable && !overwrite) throw this.unreadable;
      this.revisionSeen = await transact([this.store, 'revisions'], async (transaction) => {
        const revisions = transaction.objectStore('revisions');
        const current = await revisions.get(this.revisionKey);
        if (current !== this.revisionSeen && !overwrite) {
          throw new ConflictError(
            `${this.format.label} was changed in another tab, so this tab’s version is not saved.`,
          );
        }
        const store = transaction.objectStore(this.store);
        if (value === undefined) await store.delete(this.key);
        else await store.put({ version: this.format.version, value }, this.key);
        const next = (Number(current) || 0) + 1;
        await revisions.put(next, this.revisionKey);
        return next;
      });
      this.unreadable = undefined;
      tellOtherTabs(this.store);
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
