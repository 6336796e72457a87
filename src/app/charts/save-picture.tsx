import type { ReactNode, RefObject } from 'react';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { notifyError } from '../ui/notices';
import { figureToPng, figureToSvg } from './picture';

interface SavePictureProps {
  /** Holds the chart: an `svg` inside an element of class `plot`. */
  figure: RefObject<HTMLElement | null>;
  fileName: string;
  label: string;
}

export function SavePicture({ figure, fileName, label }: SavePictureProps): ReactNode {
  async function save(format: 'SVG' | 'PNG'): Promise<void> {
    if (!figure.current) return;
    if (format === 'SVG') download(`${fileName}.svg`, figureToSvg(figure.current), 'image/svg+xml');
    else download(`${fileName}.png`, await figureToPng(figure.current), 'image/png');
  }

  return (
    <div className="row tight">
      {(['SVG', 'PNG'] as const).map((format) => (
        <Button
          key={format}
          variant="quiet"
          aria-label={`Save ${format}: ${label}`}
          onClick={() => void save(format).catch(notifyError)}
        >
          Save {format}
        </Button>
      ))}
    </div>
  );
}
