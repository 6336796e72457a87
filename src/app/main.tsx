import './ui/index.css';
import { createRoot } from 'react-dom/client';
import { prepareForOffline } from './shell/offline';
import { Shell } from './shell/shell';

createRoot(document.getElementById('root')!).render(<Shell />);
if (import.meta.env.PROD) prepareForOffline();
