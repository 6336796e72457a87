import './ui/index.css';
import { createRoot } from 'react-dom/client';
import { prepareForOffline } from './shell/offline';
import { Shell } from './shell/shell';

// A file that misses its drop zone would otherwise open in place of the app.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

createRoot(document.getElementById('root')!).render(<Shell />);
if (import.meta.env.PROD) prepareForOffline();
