import { expect, test } from 'vitest';
import { placePairs } from './pair-table';

function linesOfA(contextA: string) {
  const { corpus, groups } = placePairs({
    a: ['How much?'],
    b: ['The price?'],
    contextA: [contextA],
  });
  return corpus.documents[0].map((row) => (row === groups[0][0][0] ? '*' : corpus.text[row]));
}

test.each([
  ['', ['*']],
  ['{"before": ["One. Two."], "after": ["Three."]}', ['One. Two.', '*', 'Three.']],
  ['{"before": "One. Two.", "after": null}', ['One.', 'Two.', '*']],
  ['One. How much? Two.\nThree', ['One.', '*', 'Two.', 'Three']],
  ['He said How much? and left', ['He said', '*', 'and left']],
  ['One. Two. Three.', ['One.', 'Two.', '*', 'Three.']],
  ['["One", "How much?", "Two"]', ['One', '*', 'Two']],
  ['[music] One.', ['[music] One.', '*']],
])('places the sentence in the context %j', (context, lines) => {
  expect(linesOfA(context)).toEqual(lines);
});

test.each(['{"before": [1]}', '{"left": ["One."]}', '[1, 2]'])(
  'refuses the context %s',
  (context) => {
    expect(() => linesOfA(context)).toThrow(/In pair 1, contextA must be text, or/);
  },
);

test('reads labels as people spell them, and names one that it cannot read', () => {
  const sides = { a: ['x', 'y', 'z'], b: ['x', 'y', 'z'] };
  const set = placePairs({
    ...sides,
    dependent: ['TRUE', '0', ''],
    moreSpecific: ['B ', 'null', 'a'],
  });
  expect(set.groups.map(([[a], [b]]) => set.labelsOf(a, b))).toEqual([
    { dependent: true, moreSpecific: 'b' },
    { dependent: false },
    { moreSpecific: 'a' },
  ]);
  expect(() => placePairs({ ...sides, dependent: ['yes', 'maybe', ''] })).toThrow(
    /In pair 2, dependent is "maybe"/,
  );
});
