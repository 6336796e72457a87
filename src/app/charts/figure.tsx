import { useRef, type ReactElement, type ReactNode } from 'react';
import { ResponsiveContainer } from 'recharts';
import { SavePicture } from './save-picture';
import './figure.css';

export interface LegendEntry {
  label: string;
  stroke: string;
  strokeDasharray?: string;
  /** Draws a box in place of a line. */
  fill?: string;
}

interface FigureProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  caption?: ReactNode;
  height?: number;
  legend?: LegendEntry[];
  /** The chart's numbers, for screen readers. */
  table?: { columns: string[]; rows: (string | number)[][] };
  /** Controls that lie over the chart. */
  overlay?: ReactNode;
  /** A recharts chart, with `accessibilityLayer={false}`: the label and table speak for it. */
  children: ReactElement;
  /** Offers the chart as SVG and PNG files of this name. */
  fileName?: string;
}

export function Figure(props: FigureProps): ReactNode {
  const { label, caption, height = 220, legend, table, overlay, children, fileName } = props;
  const figure = useRef<HTMLElement>(null);

  return (
    <figure ref={figure} className="figure stack tight">
      <div className="plot">
        <div role="img" aria-label={label}>
          <ResponsiveContainer height={height}>{children}</ResponsiveContainer>
        </div>
        {overlay}
      </div>
      {legend && <Legend entries={legend} />}
      {table && (
        <table className="visually-hidden" aria-label={label}>
          <thead>
            <tr>
              {table.columns.map((column, index) => (
                <th key={index}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {fileName && <SavePicture figure={figure} fileName={fileName} label={label} />}
      {caption && <figcaption className="small muted">{caption}</figcaption>}
    </figure>
  );
}

function Legend({ entries }: { entries: LegendEntry[] }): ReactNode {
  return (
    <ul className="legend plain-list small muted">
      {entries.map(({ label, stroke, strokeDasharray, fill }) => (
        <li key={label}>
          <svg width="20" height="10" aria-hidden stroke={stroke} strokeDasharray={strokeDasharray}>
            {fill ? (
              <rect x="4.5" y="0.5" width="11" height="9" rx="1" fill={fill} />
            ) : (
              <line x2="20" y1="5" y2="5" strokeWidth="1.75" />
            )}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
