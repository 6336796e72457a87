import type { ReactNode } from 'react';
import { formatRate, JOB_NAMES, JOBS, type JobName } from '../../benchmark/jobs';
import { BACKEND_NAMES } from '../bridge/backend';
import { BackendPicker } from '../models/pickers';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { useJob } from '../ui/use-job';
import { measureDevice, useResults } from './measuring';

function ResultRow({ job }: { job: JobName }): ReactNode {
  const result = useResults((results) => results[job]);
  return (
    <tr>
      <th scope="row">
        {JOBS[job].label}
        <div className="small muted">Against {JOBS[job].baseline}</div>
      </th>
      {result ? (
        <td>
          <strong>{result.ratio.toFixed(1)} times as fast</strong>, on{' '}
          {BACKEND_NAMES[result.backend]}
          <div className="small muted">
            {formatRate(result.ours)} {result.unit} a second, against {formatRate(result.baseline)}
          </div>
        </td>
      ) : (
        <td className="muted">Not measured yet</td>
      )}
    </tr>
  );
}

export default function BenchmarkView(): ReactNode {
  const { isRunning, run, status } = useJob();
  return (
    <Page
      title="How fast is this device?"
      lead="Each job takes turns with a baseline that does the same work on one core, using made-up text. It takes a minute or two. Keep this tab in front, and the device otherwise idle."
    >
      <div className="row">
        <Button
          variant="primary"
          disabled={isRunning}
          onClick={() => run('Measuring', measureDevice)}
        >
          Benchmark this device
        </Button>
        <BackendPicker />
      </div>
      {status}
      <table aria-label="Results">
        <thead>
          <tr>
            <th>Job</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {JOB_NAMES.map((job) => (
            <ResultRow key={job} job={job} />
          ))}
        </tbody>
      </table>
    </Page>
  );
}
