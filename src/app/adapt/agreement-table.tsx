import type { ReactNode } from 'react';
import type { Agreement } from '../../specificity/evaluation';
import type { ModelComparison } from '../../specificity/model-comparison';
import { formatChange, formatScore } from '../ui/format';

const MEASURES = [
  { key: 'spearman', name: 'Spearman', better: 'higher' },
  { key: 'kendall', name: 'Kendall', better: 'higher' },
  { key: 'mae', name: 'MAE', better: 'lower' },
] as const;

interface RowProps {
  name: string;
  agreement: Agreement;
  format?: (value: number, digits: number) => string;
}

function Row({ name, agreement, format = formatScore }: RowProps): ReactNode {
  const show = (value: number): string => (Number.isFinite(value) ? format(value, 3) : '–');
  return (
    <tr>
      <th scope="row">{name}</th>
      {MEASURES.map(({ key }) => (
        <td key={key} className="number">
          {show(agreement[key].value)}{' '}
          <small className="muted">
            {show(agreement[key].low)} to {show(agreement[key].high)}
          </small>
        </td>
      ))}
    </tr>
  );
}

export function AgreementTable(props: { names: string[]; comparison: ModelComparison }): ReactNode {
  const { length, models, change } = props.comparison;
  return (
    <table className="agreement" aria-label="Agreement with the ratings">
      <thead>
        <tr>
          <th>Scored by</th>
          {MEASURES.map(({ name, better }) => (
            <th key={name} className="number">
              {name} <small>{better} is better</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Row name="Word count" agreement={length} />
        {models.map(({ agreement }, index) => (
          <Row key={index} name={props.names[index]} agreement={agreement} />
        ))}
        {change && <Row name="New less old" agreement={change} format={formatChange} />}
      </tbody>
    </table>
  );
}
