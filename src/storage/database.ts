import { deleteDB, openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { InputError } from '../errors';

const DATABASE = 'particulars';
const VERSION = 1;
const STORES = ['drafts', 'models', 'ratings', 'projects', 'topics', 'revisions'] as const;

/** An object store. Keys are strings; values come back `unknown`, to be validated by their owner. */
export type StoreName = (typeof STORES)[number];
type Schema = Record<StoreName, { key: string; value: unknown }>;
export type Transaction = IDBPTransaction<Schema, StoreName[], 'readwrite'>;

/** The browser would not read or write. Nothing that was saved earlier has changed. */
export class StorageError extends Error {
  override name = 'StorageError';
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let erased = false;
let otherTabs: BroadcastChannel | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>(DATABASE, VERSION, {
    upgrade(fresh) {
      for (const store of STORES) fresh.createObjectStore(store);
    },
    blocking(_current, next) {
      erased ||= next === null;
      database.close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  return database;
}

async function withDatabase<Result>(
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  // A save that was already on its way must not bring erased text back.
  if (erased) throw new DOMException('Everything stored was deleted.', 'AbortError');
  try {
    connection ??= open().catch((error: unknown) => {
      connection = undefined;
      throw error;
    });
    return await use(await connection);
  } catch (error) {
    throw error instanceof InputError || error instanceof StorageError ? error : explain(error);
  }
}

function explain(cause: unknown): StorageError {
  const messages: Record<string, string> = {
    QuotaExceededError:
      'This browser’s storage is full, so your latest work is not saved. What was saved earlier ' +
      'is intact. Export your work, or delete a model or project to make room.',
    VersionError: 'A newer Particulars saved the work in this browser. Reload the page to update.',
  };
  const blocked =
    'This browser is blocking storage, so nothing is saved. You can keep working: export what ' +
    'you need before closing the tab, or allow site data for this page.';
  return new StorageError((cause instanceof Error && messages[cause.name]) || blocked, { cause });
}

export function read(store: StoreName, key: string): Promise<unknown> {
  return withDatabase((database) => database.get(store, key));
}

export function keys(store: StoreName): Promise<string[]> {
  return withDatabase((database) => database.getAllKeys(store));
}

/** Runs `work` in one transaction: all of its writes are saved, or none. Await only requests. */
export function transact<Result>(
  stores: StoreName[],
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(stores, 'readwrite');
    const outcome = transaction.done.then(
      () => undefined,
      (error: Error) => error,
    );
    let result: Result;
    try {
      result = await work(transaction);
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
    const failure = await outcome;
    if (failure) throw failure;
    return result;
  });
}

export async function write(store: StoreName, key: string, value: unknown): Promise<void> {
  await transact([store], (transaction) => transaction.objectStore(store).put(value, key));
  tellOtherTabs(store);
}

export async function remove(store: StoreName, key: string): Promise<void> {
  await transact([store], (transaction) => transaction.objectStore(store).delete(key));
  tellOtherTabs(store);
}

function channel(): BroadcastChannel {
  return (otherTabs ??= new BroadcastChannel(DATABASE));
}

export function tellOtherTabs(change: StoreName | 'erased'): void {
  channel().postMessage(change);
}

export function onChangeInOtherTab(change: StoreName | 'erased', listener: () => void): void {
  channel().addEventListener('message', ({ data }) => data === change && listener());
}

/** Deletes the database. No open tab can save again until it reloads. */
export async function eraseDatabase(): Promise<void> {
  erased = true;
  try {
    await deleteDB(DATABASE);
  } catch (error) {
    erased = false;
    throw explain(error);
  }
}
