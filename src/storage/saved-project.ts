import * as v from 'valibot';
import { InputError } from '../errors';
import { keys, read, transact } from './database';
import { keyOf, type ProjectEntry } from './project-list';
import { PROJECT_VERSION, restoreProject, storedResults, type OpenProject } from './project-schema';
import { restore, SavedRecord } from './record';

/** The parts are checked together, by `restoreProject`. */
const FORMAT = { label: 'This project', version: PROJECT_VERSION, schema: v.looseObject({}) };

const versioned = (value: object): object => ({ version: PROJECT_VERSION, value });

function entryOf({ project, settings }: OpenProject): ProjectEntry & Pick<OpenProject, 'settings'> {
  const { name, rows } = project.corpus;
  return { name, rows: rows.length, savedAt: Date.now(), settings };
}

/** One project in the browser's storage. */
export class SavedProject {
  private readonly results: SavedRecord<object>;

  constructor(readonly id: string) {
    this.results = new SavedRecord<object>('projects', keyOf(id, 'results'), FORMAT);
  }

  async load(): Promise<OpenProject> {
    const entry = await read('projects', keyOf(this.id, 'entry'));
    if (entry === undefined)
      throw new InputError('That project is no longer saved in this browser.');
    const { settings } = restore(FORMAT, entry);
    const corpus = restore(FORMAT, await read('projects', keyOf(this.id, 'corpus')));
    return restoreProject({ corpus, results: await this.results.load(), settings }, FORMAT.label);
  }

  /** Throws `ConflictError` rather than replace results that another tab has saved since. */
  async saveResults(open: OpenProject, { overwrite = false } = {}): Promise<void> {
    const results = storedResults(open.project.results);
    if ((await keys('projects')).includes(keyOf(this.id, 'corpus'))) {
      return this.results.save(results, { overwrite });
    }
    // New, refused by a full store before, or deleted in another tab: all three parts or none.
    await transact(['projects'], (transaction) => {
      const store = transaction.objectStore('projects');
      return Promise.all([
        store.put(versioned(entryOf(open)), keyOf(this.id, 'entry')),
        store.put(versioned(open.project.corpus), keyOf(this.id, 'corpus')),
        store.put(versioned(results), keyOf(this.id, 'results')),
      ]);
    });
  }

  /** Settings are not worth a question: the tab that changed them last wins. */
  async saveSettings(open: OpenProject): Promise<void> {
    await transact(['projects'], async (transaction) => {
      const [store, key] = [transaction.objectStore('projects'), keyOf(this.id, 'entry')];
      if (await store.count(key)) await store.put(versioned(entryOf(open)), key);
    });
  }
}
