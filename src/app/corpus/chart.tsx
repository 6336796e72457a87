import { useRef, type ReactNode } from 'react';
import '../charts/figure.css';
import { SavePicture } from '../charts/save-picture';
import { useSize } from '../ui/use-size';

interface ChartProps {
  title: string;
  fileName: string;
  children: (width: number) => ReactNode;
}

/** Gives one of the report's charts the width that there is, and the means to save it. */
export function Chart({ title, fileName, children }: ChartProps): ReactNode {
  const figure = useRef<HTMLElement>(null);
  const { width } = useSize(figure);
  return (
    <figure ref={figure} className="figure stack tight">
      <figcaption className="row spread">
        <h3>{title}</h3>
        <SavePicture figure={figure} fileName={fileName} label={title} />
      </figcaption>
      <div className="plot">{width > 0 && children(width)}</div>
    </figure>
  );
}
