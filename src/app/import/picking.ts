import { isCorpusFile } from '../../corpus/format';
import type { PickedFile } from '../../platform/import-plan';

export interface Picked {
  files: PickedFile[];
  /** Files of a folder that are hidden or of no known format. */
  skipped: string[];
}

/** A file that the user named is always tried. From a folder, only known formats are. */
function sift(all: PickedFile[]): Picked {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const isWanted = ({ path }: PickedFile): boolean => !path.includes('/') || isCorpusFile(path);
  return {
    files: all.filter(isWanted).sort((a, b) => compare(a.path, b.path)),
    skipped: all.filter((file) => !isWanted(file)).map(({ path }) => path),
  };
}

export function pickFromInput(files: Iterable<File>): Picked {
  return sift([...files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
}

/** Call this during the drop event: its items are gone once the event has been handled. */
export async function pickFromDrop({ items }: DataTransfer): Promise<Picked> {
  const found = [...items].map((item): Promise<PickedFile[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory
      ? walk(entry)
      : Promise.resolve(file ? [{ path: file.name, file }] : []);
  });
  return sift((await Promise.all(found)).flat());
}

async function walk(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // A folder hands over its entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.map(walk))));
  }
}
