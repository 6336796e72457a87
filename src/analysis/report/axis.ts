export interface Scale {
  ticks: number[];
  /** Decimals that tell the ticks apart. */
  digits: number;
  place(value: number): number;
}

/** A linear scale from round number to round number that covers the values. */
export function scaleFor(values: number[], [start, end]: [number, number]): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(most - least, 0.01) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    digits: Math.max(0, -Math.floor(Math.log10(step) + 1e-9)),
    place: (value) => start + ((value / step - first) / steps) * (end - start),
  };
}

/** The mean width of a character at the charts' type size, since there may be no page to ask. */
export const CHARACTER_WIDTH = 6.6;

export function shorten(label: string, width: number): string {
  const characters = [...label];
  const room = Math.floor(width / CHARACTER_WIDTH);
  return characters.length > room ? `${characters.slice(0, room - 1).join('')}…` : label;
}
