const PREFIX = 'particulars:';

/** Small strings that must be at hand at once. Where storage is blocked they are just forgotten. */
function quietly(area: () => Storage): {
  get(name: string): string | null;
  set(name: string, value: string | null): void;
  erase(): void;
} {
  function attempt<Result>(use: (storage: Storage) => Result): Result | null {
    try {
      return use(area());
    } catch {
      return null;
    }
  }
  return {
    get: (name) => attempt((storage) => storage.getItem(PREFIX + name)),
    set: (name, value) =>
      attempt((storage) =>
        value === null ? storage.removeItem(PREFIX + name) : storage.setItem(PREFIX + name, value),
      ),
    // Other apps may share the origin, as on GitHub Pages.
    erase: () =>
      attempt((storage) => {
        for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
      }),
  };
}

/** Shared by all tabs, and kept. */
export const preferences = quietly(() => localStorage);
/** Belongs to one tab, and outlives a reload. */
export const tabMemory = quietly(() => sessionStorage);
