import { useState, type ReactNode } from 'react';
import { browserAssets } from '../../platform/browser';
import { Button } from '../ui/button';
import { Confirm, Dialog } from '../ui/dialog';
import { Segmented } from '../ui/fields';
import { notifyError } from '../ui/notices';
import { eraseEverything } from './erase';
import { chooseTheme, useTheme } from './theme';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

export function Settings({ onClose }: { onClose: () => void }): ReactNode {
  const theme = useTheme();
  const [isErasing, setErasing] = useState(false);
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segmented label="Appearance" options={THEMES} value={theme} onChange={chooseTheme} />
      <section className="stack tight settings-part">
        <h3>Your data</h3>
        <p className="small muted">
          Your text never leaves this device. Your draft, projects, ratings and models are stored in
          this browser, and nowhere else.
        </p>
        <Button variant="danger" onClick={() => setErasing(true)}>
          Delete everything stored
        </Button>
      </section>
      <p className="row small settings-part">
        <a href="#/benchmark" onClick={onClose}>
          Benchmark this device
        </a>
        <a href={browserAssets.locate('LICENSES.md')}>Licences</a>
      </p>
      {isErasing && (
        <Confirm
          title="Delete everything?"
          action="Delete everything"
          onClose={() => setErasing(false)}
          onConfirm={() => {
            onClose();
            eraseEverything().catch(notifyError);
          }}
        >
          This deletes your draft, projects, ratings, models and settings from this browser, in
          every open tab. It cannot be undone. Files that you exported are not touched.
        </Confirm>
      )}
    </Dialog>
  );
}
