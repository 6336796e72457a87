import { lazy, useSyncExternalStore, type ComponentType } from 'react';

/** The views in the navigation bar. The first is where the app opens. */
export const MAIN_VIEWS = ['score', 'corpus', 'adapt', 'paraphrases'];

/** Each `src/app/NAME/view.tsx` is the page at `#/NAME`, and loads when it is first opened. */
export const VIEWS = new Map(
  Object.entries(import.meta.glob<{ default: ComponentType }>('../*/view.tsx')).map(
    ([path, load]) => [path.split('/')[1], lazy(load)],
  ),
);

export function titleOf(view: string): string {
  return view[0].toUpperCase() + view.slice(1);
}

function currentView(): string {
  const [, name] = /^#\/([a-z]+)/.exec(location.hash) ?? [];
  return VIEWS.has(name) ? name : MAIN_VIEWS[0];
}

function onNavigate(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useCurrentView(): string {
  return useSyncExternalStore(onNavigate, currentView);
}
