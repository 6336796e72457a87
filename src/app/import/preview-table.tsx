import type { ReactNode } from 'react';
import type { Table } from '../../corpus/table';
import { excerpt } from '../ui/format';

const MOST_COLUMNS = 30;

export function PreviewTable({ table }: { table: Table }): ReactNode {
  const { columns, rows, textColumn } = table;
  const shown = [...columns.keys()].filter((index) => index < MOST_COLUMNS || index === textColumn);
  const isText = (index: number): boolean => index === textColumn;
  return (
    <div className="preview-table scrolls" role="group" aria-label="The first rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {shown.map((index) => (
              <th key={index} scope="col" className={isText(index) ? 'text' : undefined}>
                {excerpt(columns[index], 60)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {shown.map((index) => (
                <td key={index} className={isText(index) ? 'text' : undefined}>
                  {excerpt(cells[index], isText(index) ? 160 : 40)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
