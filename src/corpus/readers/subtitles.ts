import { decodeHTML } from 'entities/decode';
import { InputError } from '../../errors';
import { endsWithStop } from '../../text/wrapping';
import type { Input, Reading } from './reader';

interface Utterance {
  start: number;
  end: number;
  speaker: string;
  text: string;
  /** A dash or a voice tag says that someone else speaks. */
  startsTurn: boolean;
}

const TIME = /((?:\d+:)?\d\d?:\d\d?(?:[.,:]\d{1,3})?)/.source;
const TIMING = new RegExp(`^${TIME} *-{1,2}> *${TIME}`);
const MARKUP = /<\/?[a-z][^<>]*>|<[\d:.]+>|\{[\\a-z][^{}]*\}/gi;
/** A sentence runs on into the next cue unless that is this much later… */
const LONGEST_PAUSE_SECONDS = 3;
/** …or the captions have no punctuation, and it has grown to this many characters. */
const LONGEST_UTTERANCE = 300;

/** SRT and WebVTT: a row for each turn, joined across cues until its sentence ends. */
export function readSubtitles(input: Input, text: string): Reading {
  const utterances: Utterance[] = [];
  for (const piece of cuePieces(
    input,
    text.split(/\r\n|[\r\n]/).map((line) => line.trim()),
  )) {
    const last = utterances.at(-1);
    if (last && continues(last, piece)) {
      last.text = `${last.text.replace(/(?:\.{3}|…)$/, '')} ${piece.text.replace(/^(?:\.{3}|…) ?/, '')}`;
      last.end = piece.end;
    } else utterances.push(piece);
  }
  const hasSpeakers = utterances.some(({ speaker }) => speaker);
  return {
    columns: ['start', 'end', ...(hasSpeakers ? ['speaker'] : []), 'text'],
    jsonColumns: ['start', 'end'],
    rows: utterances.map(({ start, end, speaker, text }) => [
      String(start),
      String(end),
      ...(hasSpeakers ? [speaker] : []),
      text,
    ]),
  };
}

function continues(last: Utterance, next: Utterance): boolean {
  const isNewVoice = next.speaker !== '' && next.speaker !== last.speaker;
  if (next.startsTurn || isNewVoice) return false;
  if (next.start - last.end > LONGEST_PAUSE_SECONDS || last.text.length > LONGEST_UTTERANCE) {
    return false;
  }
  if (/(?:\.{3}|…)$/.test(last.text)) return /^(?:\.{3}|…|\p{Ll})/u.test(next.text);
  const isAfterTitle = /\b(?:Mr|Mrs|Ms|Dr|St)\.$/.test(last.text);
  return isAfterTitle || !(endsWithStop(last.text) || /[\])♪]$/.test(last.text));
}

/** Each line of each cue, as plain text. */
function* cuePieces({ name, warn }: Input, lines: string[]): Generator<Utterance> {
  let cue: { start: number; end: number } | undefined;
  let isComment = lines.find(Boolean)?.startsWith('WEBVTT');
  const isTiming = (index: number): boolean =>
    lines[index]?.includes('-->') || TIMING.test(lines[index] ?? '');
  for (const [index, line] of lines.entries()) {
    const followsBlank = !lines[index - 1];
    const timing = TIMING.exec(line);
    if (timing) {
      cue = { start: seconds(timing[1]), end: seconds(timing[2]) };
      isComment = false;
    } else if (/^\d[^a-z]*-->/i.test(line)) {
      warn(`the times on line ${index + 1} cannot be read. Its cue has those of the one before.`);
      cue ??= { start: 0, end: 0 };
    } else if (followsBlank && /^(?:NOTE|STYLE|REGION)(?:\s|$)/.test(line)) isComment = true;
    else if (cue && !isComment && !(isTiming(index + 1) && (followsBlank || /^\d+$/.test(line)))) {
      const speaker = /<v(?:\.[^\s<>]*)?\s([^<>]*)>/.exec(line)?.[1].trim() ?? '';
      const spoken = decodeHTML(line.replace(MARKUP, '').replaceAll('\\N', ' ')).trim();
      const text = spoken.replace(/^(?:[-–—](?![\d-])|>>)\s*/, '');
      if (text) yield { ...cue, speaker, text, startsTurn: text !== spoken };
    }
  }
  if (!cue) throw new InputError(`${name} has no subtitles: no line of it gives a cue's times.`);
}

function seconds(time: string): number {
  const [clock, fraction = '0'] = time.split(/[.,]|:(?=\d{3}$)/);
  const whole = clock.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return Number(`${whole}.${fraction}`);
}
