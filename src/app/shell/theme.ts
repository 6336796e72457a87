import { create } from 'zustand';
import { preferences } from '../../storage/preferences';

type Theme = 'system' | 'light' | 'dark';

const saved = preferences.get('theme');

export const useTheme = create<Theme>(() =>
  saved === 'light' || saved === 'dark' ? saved : 'system',
);
document.documentElement.dataset.theme = useTheme.getState();

export function chooseTheme(theme: Theme): void {
  useTheme.setState(theme, true);
  document.documentElement.dataset.theme = theme;
  preferences.set('theme', theme);
}
