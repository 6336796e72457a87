import { expect, test } from 'vitest';
import { findExchanges, isQuestion, readSeconds, type Utterance } from './exchanges';

const pairsOf = (turns: Utterance[]) =>
  findExchanges(turns).map(({ question, answer }) => `${question.text} ${answer.text}`);

test('a question pairs with the next turn of its dialogue, unless that is a question or empty', () => {
  const turns = ['1 Tea?', '1 Milk?', '1 Yes.', '1 Good.', '1 Sugar?', '2 Hi.', '2 Well?', '2 '];
  expect(
    pairsOf(turns.map((turn, row) => ({ row, dialogue: turn[0], text: turn.slice(2) }))),
  ).toEqual(['Milk? Yes.']);
});

test('in subtitles the answer must start within 20 seconds of the question’s end', () => {
  const cue = (text: string, start: number) => ({
    text,
    row: 0,
    dialogue: '',
    start,
    end: start + 2,
  });
  const cues = [cue('Who?', 10.002), cue('Me.', 32.002), cue('Why?', 40), cue('Later.', 62.001)];
  expect(pairsOf(cues)).toEqual(['Who? Me.']);
});

test('a question mark may be followed by closing marks', () => {
  expect(['Really ? ', '"Why?"', 'What?!', '何？'].every(isQuestion)).toBe(true);
  expect(['Why? No.', '', '!!!'].some(isQuestion)).toBe(false);
});

test('reads times as subtitles and tables write them', () => {
  expect(['01:02:03,500', '02:03.5', '7', '', 'soon'].map(readSeconds)).toEqual([
    3723.5,
    123.5,
    7,
    undefined,
    undefined,
  ]);
});
