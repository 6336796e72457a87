import type { ReactNode } from 'react';
import type { Occurrence } from '../../../paraphrase/context';
import type { WindowSize } from '../../../topics/windows';
import { plural } from '../../ui/format';
import { MarkedText } from './marked-text';
import { tintOf, windowsAt, type ModelReading } from './reading';

interface WindowTextProps {
  occurrence: Occurrence;
  side: number;
  reading: ModelReading;
  size: WindowSize;
}

/** Lines this near the sentence are shown even when the window leaves them out. */
const ALWAYS_SHOWN = 6;

export function WindowText({ occurrence, side, reading, size }: WindowTextProps): ReactNode {
  const { lines, target } = occurrence;
  const { from, to, knownWords, wordTopics } = windowsAt(reading, size)[side];
  const words = reading.sweeps[side].words
    .map((word, index) => ({ ...word, topic: wordTopics[index] }))
    .filter(({ topic }) => topic >= 0);
  const first = Math.max(0, Math.min(from, target - ALWAYS_SHOWN));
  const end = Math.max(to, target + ALWAYS_SHOWN + 1);
  const letter = 'AB'[side];

  return (
    <div className="window-text stack tight" role="group" aria-label={`Window around ${letter}`}>
      <div className="row spread">
        <h3 className="eyebrow">Around {letter}</h3>
        <span className="small muted">
          {plural(to - from, 'line')}, {plural(knownWords, 'known word')}
        </span>
      </div>
      <ol className="prose plain-list">
        {lines.slice(first, end).map((text, offset) => {
          const line = first + offset;
          const isInside = line >= from && line < to;
          const place = line === target ? 'target' : isInside ? 'inside' : 'outside';
          return (
            <li key={line} className={place} dir="auto" data-letter={letter}>
              {place === 'target' && <span className="visually-hidden">The sentence: </span>}
              {place === 'outside' && <span className="visually-hidden">Outside the window: </span>}
              <MarkedText
                text={text}
                spans={words.filter((word) => word.line === line)}
                mark={(word, { from: at, topic }) => (
                  <span
                    key={at}
                    className={tintOf(reading, topic)}
                    title={reading.topicNames[topic]}
                  >
                    {word}
                  </span>
                )}
              />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
