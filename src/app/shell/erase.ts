import { eraseDatabase, onChangeInOtherTab, tellOtherTabs } from '../../storage/database';
import { preferences, tabMemory } from '../../storage/preferences';

function startAfresh(): void {
  // Added last, so that it runs after whatever saves on the way out.
  addEventListener('pagehide', () => tabMemory.erase());
  location.reload();
}

/** Deletes all of the user's data, and reloads every open tab so that none keeps a copy. */
export async function eraseEverything(): Promise<void> {
  preferences.erase();
  tabMemory.erase();
  await eraseDatabase();
  tellOtherTabs('erased');
  startAfresh();
}

onChangeInOtherTab('erased', startAfresh);
