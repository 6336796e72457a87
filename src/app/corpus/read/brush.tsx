import type { ReactNode } from 'react';
import { HISTOGRAM_INSET, HistogramChart } from '../../../analysis/report/histogram-chart';
import { BIN_COUNT } from '../../../stats/histogram';
import { BinPicker, inRange, type BinRange } from '../../charts/bin-picker';
import { formatScore, plural } from '../../ui/format';
import { specificityColour } from '../../ui/scale';

interface BrushProps {
  counts: number[];
  noun: string;
  width: number;
  selection: BinRange | null;
  onSelect: (range: BinRange | null) => void;
}

/** "0.20 to 0.35" */
export function scoreRange({ first, last }: BinRange): string {
  return `${formatScore(first / BIN_COUNT)} to ${formatScore((last + 1) / BIN_COUNT)}`;
}

/**
 * A histogram whose bars can be chosen. It is redrawn while scoring keeps every core busy, when
 * recharts would hold the page for over 200 ms.
 */
export function Brush({ selection, onSelect, ...chart }: BrushProps): ReactNode {
  const labels = chart.counts.map(
    (count, bin) => `${scoreRange({ first: bin, last: bin })}: ${plural(count, chart.noun)}`,
  );
  return (
    <>
      <HistogramChart
        {...chart}
        colourOf={specificityColour}
        isFaded={(bin) => selection !== null && !inRange(bin, selection)}
      />
      <BinPicker
        labels={labels}
        selection={selection}
        onSelect={onSelect}
        inset={HISTOGRAM_INSET}
      />
    </>
  );
}
