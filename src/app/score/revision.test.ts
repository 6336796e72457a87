import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { splitSentences } from '../../text/sentences';
import { originalOfChosen, revisionField } from './revision';
import { chosenIndex, sentencesField, setSentences } from './sentences';

function rescored(state: EditorState) {
  const text = state.doc.toString();
  const sentences = splitSentences(text).map((span) => ({
    ...span,
    text: text.slice(span.from, span.to),
    score: null,
  }));
  return state.update({ effects: setSentences.of(sentences) }).state;
}

/** An editor with its caret at the "|". */
function editing(text: string) {
  const extensions = [sentencesField, revisionField];
  const selection = { anchor: text.indexOf('|') };
  return rescored(EditorState.create({ doc: text.replace('|', ''), selection, extensions }));
}

/** Types slowly enough for scores to arrive after every key. */
function type(state: EditorState, keys: string) {
  return [...keys].reduce(
    (now, key) => rescored(now.update(now.replaceSelection(key)).state),
    state,
  );
}

const moveTo = (state: EditorState, anchor: number) =>
  state.update({ selection: { anchor } }).state;

test('a sentence is compared with what it said before the first keystroke', () => {
  const state = type(editing('It rained|. We left.'), ' in Oslo');
  expect(originalOfChosen(state)).toBe('It rained.');
  expect(originalOfChosen(type(moveTo(state, 2), ' really'))).toBe('It rained.');
  expect(originalOfChosen(moveTo(state, state.doc.length))).toBeNull();
});

test('a new sentence has no before until it is finished and then edited', () => {
  const writing = type(editing('It rained.|'), ' We left early');
  expect(originalOfChosen(writing)).toBeNull();
  const finished = type(writing, '.');
  expect(originalOfChosen(finished)).toBeNull();
  const edited = type(moveTo(finished, finished.doc.length - 1), ' on Monday');
  expect(originalOfChosen(edited)).toBe('We left early.');
});

test('replacing several sentences revises none of them', () => {
  const state = editing('It rained. We left.|');
  const changes = { from: 0, to: state.doc.length, insert: 'Something else' };
  expect(originalOfChosen(rescored(state.update({ changes }).state))).toBeNull();
});

test('the caret chooses the sentence it is in or has just left, and none on an empty line', () => {
  expect(chosenIndex(editing('It rained. |We left.'))).toBe(1);
  expect(chosenIndex(editing('It rained.| We left.'))).toBe(0);
  expect(chosenIndex(editing('It rained.\n|\nWe left.'))).toBeNull();
});
