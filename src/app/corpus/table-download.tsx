import { useState, type ReactNode } from 'react';
import type { TableRequest } from '../../analysis/exports';
import type { Overview } from '../../analysis/overview';
import { OUTPUT_FORMATS, type OutputFormat } from '../../corpus/write';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { Select } from '../ui/fields';
import { useJob } from '../ui/use-job';
import { fileName } from './exporting';
import { corpusWorker } from './store';

const FORMAT_NAMES: Record<OutputFormat, string> = {
  csv: 'CSV',
  tsv: 'TSV',
  jsonl: 'JSON Lines',
  xlsx: 'Excel (XLSX)',
};

interface TableDownloadProps {
  overview: Overview;
  tables: { label: string; name: string; request: TableRequest }[];
  onDownload?: () => void;
}

/** A choice of format, and a button for each table. */
export function TableDownload({ overview, tables, onDownload }: TableDownloadProps): ReactNode {
  const [format, setFormat] = useState<OutputFormat>('csv');
  const writing = useJob();

  function save({ name, request }: (typeof tables)[number]): void {
    onDownload?.();
    writing.run('Writing the table', async (job) => {
      const file = await corpusWorker.call('exportTable', { ...request, format }, job);
      download(`${fileName(overview, name)}.${format}`, file, file.type);
    });
  }

  return (
    <>
      <div className="row tight">
        <Select
          label="Format"
          value={format}
          options={OUTPUT_FORMATS.map((value) => ({ value, label: FORMAT_NAMES[value] }))}
          onChange={setFormat}
        />
        {tables.map((table) => (
          <Button key={table.name} onClick={() => writing.isRunning || save(table)}>
            {table.label}
          </Button>
        ))}
      </div>
      {writing.status}
    </>
  );
}
