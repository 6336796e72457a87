import { createElement, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { browserAssets } from '../../platform/browser';
import { Button } from '../ui/button';
import { ErrorBoundary } from './error-boundary';
import { NoticeList } from './notice-list';
import { MAIN_VIEWS, titleOf, useCurrentView, VIEWS } from './routes';
import { Settings } from './settings';
import './shell.css';

export function Shell(): ReactNode {
  const view = useCurrentView();
  const main = useRef<HTMLElement>(null);
  const [showSettings, setShowSettings] = useState(false);

  useEffect(() => {
    document.title = `${titleOf(view)} · Particulars`;
    scrollTo(0, 0);
  }, [view]);

  const View = VIEWS.get(view);
  return (
    <>
      <Button className="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </Button>
      <header className="masthead">
        <a className="wordmark" href="#/score">
          <img src={browserAssets.locate('icons/icon.svg')} alt="" width="24" height="24" />
          Particulars
        </a>
        <nav aria-label="Views">
          {MAIN_VIEWS.map((name) => (
            <a key={name} href={`#/${name}`} aria-current={name === view ? 'page' : undefined}>
              {titleOf(name)}
            </a>
          ))}
        </nav>
        <Button variant="quiet" onClick={() => setShowSettings(true)}>
          Settings
        </Button>
      </header>
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary key={view}>
          <Suspense>{View && createElement(View)}</Suspense>
        </ErrorBoundary>
      </main>
      <NoticeList />
      {showSettings && <Settings onClose={() => setShowSettings(false)} />}
    </>
  );
}
