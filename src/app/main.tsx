import './ui/index.css';
import { createRoot } from 'react-dom/client';
import { Shell } from './shell/shell';

createRoot(document.getElementById('root')!).render(<Shell />);
