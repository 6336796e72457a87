import type { ReactNode } from 'react';
import { BACKEND_NAMES, useBackend } from '../bridge/backend';
import { BackendPicker, ModelPicker } from '../models/pickers';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { plural } from '../ui/format';
import { ScaleLegend } from '../ui/heat';
import { notify, notifyError } from '../ui/notices';
import { ProgressBar } from '../ui/progress-bar';
import { isForeign, isMostlyForeign } from './language';
import { Overview } from './overview';
import { SentenceCard } from './sentence-card';
import type { Sentence } from './sentences';
import { clearText, editor, rescore, showSample, useScore } from './store';
import './score.css';

async function copyText(): Promise<void> {
  try {
    await navigator.clipboard.writeText(editor.view.state.doc.toString());
    notify('Copied the text.');
  } catch {
    notify('The browser refused the clipboard. Select the text and copy it instead.', {
      tone: 'warning',
    });
  }
}

async function downloadScores(): Promise<void> {
  await rescore();
  const { scored, problem } = useScore.getState();
  if (scored && !problem)
    await (await import('./export')).exportScores(scored.model, scored.sentences);
}

function Toolbar(): ReactNode {
  return (
    <div className="score-toolbar row spread">
      <ScaleLegend />
      <div className="row">
        <Button variant="quiet" onClick={clearText}>
          Clear
        </Button>
        <Button variant="quiet" onClick={showSample}>
          Sample
        </Button>
        <Button variant="quiet" onClick={() => void copyText()}>
          Copy text
        </Button>
        <Button variant="quiet" onClick={() => void downloadScores().catch(notifyError)}>
          Download CSV
        </Button>
      </div>
    </div>
  );
}

function Loading(): ReactNode {
  const download = useBackend((state) => state.download);
  if (!download) return <ProgressBar label="Starting the model" />;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  return (
    <ProgressBar
      label="Downloading the model, once"
      progress={download}
      detail={`${megabytes(download.done)} of ${megabytes(download.total)} MB`}
    />
  );
}

function LanguageNotice({ sentences }: { sentences: Sentence[] }): ReactNode {
  const foreign = sentences.filter(isForeign).length;
  if (foreign === 0) return null;
  return (
    <Callout tone="warning">
      {plural(foreign, 'sentence does', 'sentences do')} not look like English. The model knows only
      English, so {foreign === 1 ? 'it has' : 'they have'} no score.
    </Callout>
  );
}

function Findings(): ReactNode {
  const scored = useScore((state) => state.scored);
  const progress = useScore((state) => state.progress);
  const problem = useScore((state) => state.problem);
  if (problem) {
    return (
      <Callout tone="error" actions={<Button onClick={() => void rescore()}>Try again</Button>}>
        {problem}
      </Callout>
    );
  }
  if (!scored) return <Loading />;
  if (progress) return <ProgressBar label="Scoring" progress={progress} />;
  if (scored.sentences.length === 0) {
    return (
      <p className="muted">
        A sentence scores from 0, if it could be said of almost anything, to 1, if it is full of
        particulars. Good writing needs both kinds.
      </p>
    );
  }
  return (
    <>
      <LanguageNotice sentences={scored.sentences} />
      <SentenceCard {...scored} />
      {!isMostlyForeign(scored.sentences) && <Overview sentences={scored.sentences} />}
    </>
  );
}

function Colophon(): ReactNode {
  const model = useScore((state) => state.scored?.model);
  const status = useBackend((state) => state.status);
  return (
    <footer className="colophon row spread small">
      <p className="muted">
        {model && status && (
          <>
            Scored on this device by <strong>{model.name}</strong> <code>{model.id}</code>
            <br />
            Running on <strong>{BACKEND_NAMES[status.name]}</strong>. {status.notice}
          </>
        )}
      </p>
      <div className="row">
        <ModelPicker />
        <BackendPicker />
      </div>
    </footer>
  );
}

function mountEditor(frame: HTMLElement | null): void {
  frame?.append(editor.host);
}

export default function ScoreView(): ReactNode {
  return (
    <div className="page score">
      <header className="row">
        <h1>Which sentences are vague, and why?</h1>
        <p className="muted">Paste or type. Your text never leaves this device.</p>
      </header>
      <div className="manuscript">
        <Toolbar />
        <div className="editor" ref={mountEditor} />
      </div>
      <aside className="findings stack" aria-label="Scores">
        <Findings />
      </aside>
      <Colophon />
    </div>
  );
}
