const WHOLE_NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

export function formatScore(score: number | null, digits = 2): string {
  return score === null || Number.isNaN(score) ? '–' : score.toFixed(digits).replace('-', '−');
}

/** With its sign, unless it rounds to zero: "+0.12", "−0.03", "0.00". */
export function formatChange(change: number, digits = 2): string {
  const size = Math.abs(change).toFixed(digits);
  return Number(size) === 0 ? size : (change > 0 ? '+' : '−') + size;
}

export function formatCount(count: number): string {
  return WHOLE_NUMBER.format(count);
}

/** "1 sentence", "2,400 sentences". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

export function formatDuration(seconds: number): string {
  return seconds < 90
    ? plural(Math.max(1, Math.round(seconds)), 'second')
    : plural(Math.round(seconds / 60), 'minute');
}

/** The start of a text that may be far too long for a list. */
export function excerpt(text: string, length = 240): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\s+\S*$/, '')}…`;
}
