import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { notifyError } from '../ui/notices';
import { pickFromDrop, pickFromInput, type Picked } from './picking';

interface DropZoneProps {
  title: string;
  onPick: (picked: Picked) => void;
  /** More buttons, such as one for a sample. */
  children?: ReactNode;
}

export function DropZone({ title, onPick, children }: DropZoneProps): ReactNode {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) onPick(pickFromInput(target.files));
    target.value = '';
  }

  return (
    <div
      className={isOver ? 'drop-zone over' : 'drop-zone'}
      role="group"
      aria-label={title}
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        pickFromDrop(event.dataTransfer).then(onPick, notifyError);
      }}
    >
      <p className="prose">{title}</p>
      <div className="row tight">
        <Button onClick={() => files.current?.click()}>Choose files</Button>
        <Button onClick={() => folder.current?.click()}>Choose a folder</Button>
        {children}
      </div>
      <p className="small muted">
        CSV, TSV, Excel, JSON, JSON Lines, text, Markdown, Word, PDF or subtitles. Nothing leaves
        this device.
      </p>
      <input ref={files} hidden type="file" multiple aria-label="Files" onChange={onChange} />
      <input
        ref={folder}
        hidden
        type="file"
        {...{ webkitdirectory: '' }}
        aria-label="Folder"
        onChange={onChange}
      />
    </div>
  );
}
