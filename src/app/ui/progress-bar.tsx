import type { ReactNode } from 'react';
import type { Progress } from '../../jobs/job';

interface ProgressBarProps {
  label: string;
  /** Leave out while the size of the job is unknown. */
  progress?: Progress | null;
  /** Shown in place of the percentage. */
  detail?: string;
}

export function ProgressBar({ label, progress, detail }: ProgressBarProps): ReactNode {
  const share = progress?.total ? progress.done / progress.total : undefined;
  return (
    <div className="progress stack tight">
      <div className="row spread small">
        <span role="status">{label}</span>
        <span className="number muted">
          {detail ?? (share === undefined ? '' : `${Math.floor(share * 100)}%`)}
        </span>
      </div>
      <progress aria-label={label} aria-valuetext={detail} value={share} />
    </div>
  );
}
