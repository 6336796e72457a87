/** In subtitles, a line that comes later than this after a question does not answer it. */
export const ANSWER_WITHIN_SECONDS = 20;

/** A turn of a dialogue, or a sentence of subtitles. */
export interface Utterance {
  text: string;
  /** Its place in the table, from 0. */
  row: number;
  /** The dialogue or film. No pair runs from one into the next. */
  dialogue: string;
  /** In seconds, for subtitles. */
  start?: number;
  end?: number;
}

/** A question and its answer. */
export interface Exchange {
  question: Utterance;
  answer: Utterance;
}

/** Ends in a question mark, which may stand inside closing quotes or brackets, or before "!". */
export function isQuestion(text: string): boolean {
  const CLOSERS = '!"\'”’»)] \t\r\n';
  let end = text.length - 1;
  while (end >= 0 && CLOSERS.includes(text[end])) end--;
  return text[end] === '?' || text[end] === '？';
}

/** A question, followed at once (and within 20 seconds, if times are known) by a non-question. */
function isExchange(question: Utterance, answer: Utterance): boolean {
  const pause = (answer.start ?? NaN) - (question.end ?? question.start ?? NaN);
  return (
    question.dialogue === answer.dialogue &&
    isQuestion(question.text) &&
    answer.text.trim() !== '' &&
    !isQuestion(answer.text) &&
    // Times are whole milliseconds, so rounding undoes the error of subtracting them.
    !(Math.round(pause * 1000) > ANSWER_WITHIN_SECONDS * 1000)
  );
}

export function findExchanges(turns: readonly Utterance[]): Exchange[] {
  return turns.flatMap((answer, index) =>
    index > 0 && isExchange(turns[index - 1], answer)
      ? [{ question: turns[index - 1], answer }]
      : [],
  );
}

/** Seconds from `01:02:03,500`, `02:03.5` or `123.5`; undefined for anything else. */
export function readSeconds(cell: string): number | undefined {
  if (!/^(\d+:){0,2}\d+([.,]\d+)?$/.test(cell.trim())) return undefined;
  const parts = cell.replace(',', '.').split(':');
  return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0);
}
