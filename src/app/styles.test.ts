import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const APP = new URL('./', import.meta.url);

// A view's style sheet stays loaded when the user leaves it, so its rules reach every other view.
test('no two folders define the same class', () => {
  const owners = new Map<string, Set<string>>();
  const sheets = readdirSync(APP, { recursive: true }).filter((path) => path.endsWith('.css'));
  for (const path of sheets) {
    const css = readFileSync(new URL(path, APP), 'utf8');
    for (const [, name] of css.matchAll(/^\.([\w-]+)(?: \{|,)$/gm)) {
      owners.set(name, (owners.get(name) ?? new Set()).add(path.split(/[\\/]/)[0]));
    }
  }
  expect(owners.size).toBeGreaterThan(50);
  expect([...owners].filter(([, folders]) => folders.size > 1)).toEqual([]);
});
