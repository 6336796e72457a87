import { preferences, tabMemory } from '../../storage/preferences';

const LAST_PROJECT = 'project';

/** The project that this tab had open before a reload, or else the one last opened anywhere. */
export function lastProject(): string | null {
  return (tabMemory.get(LAST_PROJECT) ?? preferences.get(LAST_PROJECT)) || null;
}

/** An empty id means none. */
export function rememberProject(id: string): void {
  for (const memory of [tabMemory, preferences]) memory.set(LAST_PROJECT, id);
}
