import { useState, type ReactNode } from 'react';
import { ImportPanel } from '../import/import-panel';
import type { Role } from '../import/roles';
import { Button } from '../ui/button';
import { Segmented } from '../ui/fields';
import { plural } from '../ui/format';
import type { RatedFile } from './inputs';
import { readRatedFile } from './reading';

const RATING: Role = { name: 'rating', label: 'Rating column', required: true, aliases: ['label'] };
const SCALES = { '0 to 1': [0, 1], '1 to 5': [1, 5] } as const;
type ScaleName = keyof typeof SCALES;

interface RatedFileInputProps {
  title: string;
  file: RatedFile | null;
  onChange: (file: RatedFile | null) => void;
}

export function RatedFileInput({ title, file, onChange }: RatedFileInputProps): ReactNode {
  const [scale, setScale] = useState<ScaleName>('0 to 1');
  if (file) {
    return (
      <div className="row">
        <p>
          <strong>{file.name}</strong>: {plural(file.rated.length, 'rated sentence')}
        </p>
        <Button aria-label={`Remove ${file.name}`} onClick={() => onChange(null)}>
          Remove
        </Button>
      </div>
    );
  }
  return (
    <div className="rated-file stack">
      <Segmented
        label="The file’s scale, from general to specific"
        options={(Object.keys(SCALES) as ScaleName[]).map((value) => ({ value, label: value }))}
        value={scale}
        onChange={setScale}
      />
      <ImportPanel
        title={title}
        action="Use these ratings"
        roles={[RATING]}
        onImport={(plan, job) => readRatedFile(plan, SCALES[scale], job).then(onChange)}
      />
    </div>
  );
}
