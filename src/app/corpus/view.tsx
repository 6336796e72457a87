import type { ReactNode } from 'react';
import { Start } from './start';
import { useCorpus } from './store';
import { Workbench } from './workbench';
import './corpus.css';

export default function CorpusView(): ReactNode {
  const open = useCorpus((state) => state.open);
  return open ? <Workbench key={open.id} {...open} /> : <Start />;
}
