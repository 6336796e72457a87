import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';

/** Bins from `first` to `last`, both included. */
export interface BinRange {
  first: number;
  last: number;
}

interface BinPickerProps {
  labels: string[];
  selection: BinRange | null;
  onSelect: (range: BinRange | null) => void;
  inset: CSSProperties;
}

export function inRange(bin: number, { first, last }: BinRange): boolean {
  return bin >= first && bin <= last;
}

function between(one: number, other: number): BinRange {
  return { first: Math.min(one, other), last: Math.max(one, other) };
}

/** A button over each bar: click to choose it, drag or hold Shift for a run of bars. */
export function BinPicker({ labels, selection, onSelect, inset }: BinPickerProps): ReactNode {
  const [focused, setFocused] = useState(0);
  const anchor = useRef(0);
  const dragStart = useRef<number>(null);

  function choose(bin: number, extend: boolean): void {
    if (extend && selection) return onSelect(between(anchor.current, bin));
    anchor.current = bin;
    const isOnlyChoice = selection?.first === bin && selection.last === bin;
    onSelect(isOnlyChoice ? null : between(bin, bin));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Escape') return onSelect(null);
    const last = labels.length - 1;
    const next = { ArrowLeft: focused - 1, ArrowRight: focused + 1, Home: 0, End: last }[event.key];
    if (next === undefined || next < 0 || next > last) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[next].focus();
    if (event.shiftKey) choose(next, true);
  }

  return (
    <div
      className="bin-picker"
      style={inset}
      role="toolbar"
      aria-label="Choose a range of scores"
      onKeyDown={onKeyDown}
    >
      {labels.map((label, bin) => (
        <button
          key={label}
          type="button"
          title={label}
          aria-label={label}
          aria-pressed={selection !== null && inRange(bin, selection)}
          tabIndex={bin === focused ? 0 : -1}
          onFocus={() => setFocused(bin)}
          onClick={(event) => choose(bin, event.shiftKey)}
          onPointerDown={(event) => {
            dragStart.current = bin;
            // A touch is otherwise held by the first button, and never enters the next.
            event.currentTarget.releasePointerCapture(event.pointerId);
          }}
          onPointerEnter={({ buttons }) => {
            if (buttons === 0) dragStart.current = null;
            if (dragStart.current === null || dragStart.current === bin) return;
            anchor.current = dragStart.current;
            onSelect(between(dragStart.current, bin));
          }}
          onPointerUp={() => (dragStart.current = null)}
        />
      ))}
    </div>
  );
}
