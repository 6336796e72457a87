import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { formatCount } from '../ui/format';
import { notifyError } from '../ui/notices';
import { rate, useRatings } from './store';
import './blind-rating.css';

const SCALE = ['Very general', 'General', 'In between', 'Specific', 'Very specific'];

interface BlindRatingProps {
  /** In the order in which to ask. Those that already have a rating are passed over. */
  sentences: string[];
  onClose: () => void;
}

/** Asks for a rating of one sentence at a time, and shows nothing that the model thinks of it. */
export function BlindRating({ sentences, onClose }: BlindRatingProps): ReactNode {
  const { ratings } = useRatings();
  const [queue] = useState(() => [...new Set(sentences)].filter((text) => !ratings.has(text)));
  const [position, setPosition] = useState(0);
  const panel = useRef<HTMLDivElement>(null);
  const sentence = queue.at(position);
  const move = (by: number): void =>
    setPosition(Math.max(0, Math.min(queue.length, position + by)));

  // A frame later, because the dialog takes the focus when it opens.
  useEffect(() => {
    const frame = requestAnimationFrame(() => panel.current?.focus());
    return () => cancelAnimationFrame(frame);
  }, [position]);

  function answer(rating: number): void {
    if (sentence === undefined) return;
    rate(sentence, rating).catch(notifyError);
    move(1);
  }

  function onKeyDown({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (repeat || ctrlKey || metaKey || altKey) return;
    if (/^[1-5]$/.test(key)) answer(Number(key));
    if (key === 'ArrowLeft') move(-1);
    if (key === 'ArrowRight') move(1);
  }

  const rated = queue.filter((text) => ratings.has(text)).length;
  return (
    <div className="blind-rating" onKeyDown={onKeyDown}>
      <Dialog title="How specific is this sentence?" onClose={onClose}>
        <div ref={panel} tabIndex={-1} className="question" aria-live="polite">
          {sentence === undefined ? (
            <p className="muted">That was the last one. Close this to see the results.</p>
          ) : (
            <blockquote className="prose">{sentence}</blockquote>
          )}
        </div>
        <div className="answers" role="group" aria-label="Your rating">
          {SCALE.map((label, index) => (
            <Button
              key={label}
              disabled={sentence === undefined}
              aria-keyshortcuts={String(index + 1)}
              aria-pressed={sentence !== undefined && ratings.get(sentence) === index + 1}
              onClick={() => answer(index + 1)}
            >
              <strong>{index + 1}</strong> <span>{label}</span>
            </Button>
          ))}
        </div>
        <div className="row spread small muted">
          <p>
            {formatCount(rated)} of {formatCount(queue.length)} rated. Press <kbd>1</kbd> to{' '}
            <kbd>5</kbd>; stop when you like.
          </p>
          <div>
            <Button variant="quiet" disabled={position === 0} onClick={() => move(-1)}>
              Back
            </Button>
            <Button variant="quiet" disabled={sentence === undefined} onClick={() => move(1)}>
              Skip
            </Button>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
