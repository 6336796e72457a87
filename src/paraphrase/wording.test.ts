import { expect, test } from 'vitest';
import { compareWording } from './wording';

test('finds the words that differ, and the overlap', () => {
  const { onlyInA, onlyInB, overlap } = compareWording('Can I pay by card?', 'can I pay in cash');
  expect([onlyInA, onlyInB].map((words) => words.map(({ form }) => form))).toEqual([
    ['by', 'card'],
    ['in', 'cash'],
  ]);
  expect(overlap).toBe(3 / 7);
  expect(compareWording('?', '').overlap).toBe(0);
});

test.each([
  ['It is open.', 'It isn’t open.', true],
  ['I can come.', "I ca n't come.", true],
  ['I don ’ t know .', 'I do not know.', false],
  ['Yes.', 'No.', true],
  ["No, I can't.", 'I cannot.', false],
  ['No, I can.', "No, I can't.", true],
  ['No thanks.', 'No, thank you.', false],
  ['Note the knot.', 'See the notice.', false],
  ["I haven't any.", 'I have none.', false],
  ['Jag vet.', 'Jag vet inte.', true],
  ['行きます。', '行きません。', true],
  ['我去。', '我不去。', true],
])('negation: %s / %s', (a, b, changed) => {
  expect(compareWording(a, b).negationChanged).toBe(changed);
  expect(compareWording(b, a).negationChanged).toBe(changed);
});

test.each([
  ['Two nights.', 'Three nights.', true],
  ['Two nights.', '2 nights.', false],
  ['A room.', 'Room 12.', true],
  ['One night.', 'Two nights.', true],
  ['One night.', '1 night.', false],
  ['I like this one.', 'I like this.', false],
  ['The first train.', 'The second train.', true],
  ['One moment.', 'Just a second.', false],
  ['It is $1,200.', 'It is one thousand two hundred dollars.', false],
  ['Twenty-five.', '25.00', false],
  ['A hundred and five.', '105', false],
  ['It costs 4.50.', 'It costs 45.0.', true],
  ['At 9:00.', 'At nine.', false],
  ['At 9:30.', 'At 9:45.', true],
  ['The 3rd.', 'The third.', false],
  ['Gate 4, seat 12.', 'Seat 12, gate 4.', false],
  ['Two rooms for two.', 'Two rooms for one.', true],
  ['It is -5 outside.', 'It is 5 outside.', true],
  ['2 million', '2,000,000', false],
  ['二十三個', '２３個', false],
  ['二泊です', '三泊です', true],
])('number: %s / %s', (a, b, changed) => {
  expect(compareWording(a, b).numberChanged).toBe(changed);
  expect(compareWording(b, a).numberChanged).toBe(changed);
});
