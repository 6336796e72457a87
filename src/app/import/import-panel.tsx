import { useState, type ReactNode } from 'react';
import type { PickedFile } from '../../platform/import-plan';
import { Callout } from '../ui/callout';
import { DropZone } from './drop-zone';
import type { Picked } from './picking';
import { Preview, type PreviewSettings } from './preview';
import './import.css';

interface ImportPanelProps extends PreviewSettings {
  /** The invitation in the drop zone. */
  title: string;
  /** Returns true if it takes a dropped file itself, as a view does with its own saved files. */
  intercept?: (file: PickedFile) => boolean;
  /** More buttons for the drop zone, such as one for a sample. */
  children?: ReactNode;
}

/** The one way that files come into the app: a drop zone, then a preview of how they are read. */
export function ImportPanel({
  title,
  intercept,
  children,
  ...settings
}: ImportPanelProps): ReactNode {
  const [picked, setPicked] = useState<Picked>();
  if (picked?.files.length) {
    return <Preview {...settings} picked={picked} onClose={() => setPicked(undefined)} />;
  }
  return (
    <div className="stack">
      <DropZone
        title={title}
        onPick={(next) =>
          setPicked(next.files.length === 1 && intercept?.(next.files[0]) ? undefined : next)
        }
      >
        {children}
      </DropZone>
      {picked && <Callout tone="error">That holds no file of a format that can be read.</Callout>}
    </div>
  );
}
