import * as v from 'valibot';
import { keys, read, tellOtherTabs, transact } from './database';

/*
 * A project is three records of the `projects` store, saved apart because they change at different
 * rates: ID/corpus never, ID/results as jobs finish, and ID/entry with every setting.
 */
const PARTS = ['entry', 'corpus', 'results'] as const;

export function keyOf(id: string, part: (typeof PARTS)[number]): string {
  return `${id}/${part}`;
}

const EntrySchema = v.object({ name: v.string(), rows: v.number(), savedAt: v.number() });
export type ProjectEntry = v.InferOutput<typeof EntrySchema>;

/** The latest first. A damaged project is listed too, so that it can be deleted. */
export async function listProjects(): Promise<(ProjectEntry & { id: string })[]> {
  const ids = new Set((await keys('projects')).map((key) => key.split('/')[0]));
  const entries = [...ids].map(async (id) => {
    const stored = v.safeParse(
      v.object({ value: EntrySchema }),
      await read('projects', keyOf(id, 'entry')),
    );
    return {
      id,
      ...(stored.success
        ? stored.output.value
        : { name: 'Unreadable project', rows: 0, savedAt: 0 }),
    };
  });
  return (await Promise.all(entries)).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteProject(id: string): Promise<void> {
  await transact(['projects'], (transaction) =>
    Promise.all(PARTS.map((part) => transaction.objectStore('projects').delete(keyOf(id, part)))),
  );
  tellOtherTabs('projects');
}
