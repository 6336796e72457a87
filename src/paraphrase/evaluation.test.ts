import { expect, test } from 'vitest';
import { correctedErrorRate } from './error-rate';
import { evaluatePairs, type Case } from './evaluation';

const times = (count: number, same: boolean, labels: Case['labels'], rest = {}): Case[] => {
  const guess = same ? 'same' : 'different';
  return Array(count).fill({ verdict: guess, guess, overlap: 0, labels, ...rest });
};

/** The paper's 108 judged pairs, 71 independent and 37 dependent. */
const paper = (independentJudgedDifferent: number, dependentJudgedSame: number) =>
  evaluatePairs([
    ...times(independentJudgedDifferent, false, { dependent: false }),
    ...times(71 - independentJudgedDifferent, true, { dependent: false }),
    ...times(dependentJudgedSame, true, { dependent: true }),
    ...times(37 - dependentJudgedSame, false, { dependent: true }),
  ]).measures;

test('the paper’s counts give its error rates', () => {
  expect(paper(25, 18).topics.errorRate).toBeCloseTo(0.398, 3);
  expect(paper(46, 11).topics.errorRate).toBeCloseTo(0.528, 3);
  expect(paper(25, 18).allSame.errorRate).toBeCloseTo(0.343, 3);
  expect(paper(25, 18).topics.dependentCaught).toBe(19 / 37);
  expect(correctedErrorRate({ both: 46, firstOnly: 18, secondOnly: 25, neither: 19 }, 25)).toBe(
    18 / 83,
  );
});

test('the correction sets aside the errors that the labels make at every level', () => {
  const { topics } = evaluatePairs([
    ...times(2, true, { dependent: true, topic: true, subtopic: true }),
    ...times(3, true, { dependent: true, topic: true, subtopic: false }),
    ...times(1, false, { dependent: false, topic: false }),
    ...times(4, true, { dependent: false, topic: false }),
  ]).measures;
  expect(topics).toMatchObject({ errorRate: 6 / 10, correctedErrorRate: 3 / 7 });
});

test('an unsure pair counts by its guess, and each baseline answers for itself', () => {
  const { measures, verdicts, labelled } = evaluatePairs([
    ...times(5, true, { topic: true }, { verdict: 'unsure' }),
    ...times(5, false, { topic: false }, { overlap: 1 }),
    ...times(3, true, {}),
  ]);
  expect(verdicts).toEqual({ same: 3, different: 5, unsure: 5 });
  expect(labelled.topic).toBe(10);
  expect(Object.values(measures).map(({ kappa }) => kappa.topic)).toEqual([1, 0, 0, -1]);
  expect(measures.topics).toMatchObject({ errorRate: null, kappa: { subtopic: null } });
});

test('a pair with no direction counts half', () => {
  const { direction } = evaluatePairs([
    ...times(2, true, { moreSpecific: 'a' }, { moreSpecific: 'a', longer: 'b' }),
    ...times(2, true, { moreSpecific: 'a' }, { moreSpecific: null, longer: 'a' }),
  ]);
  expect(direction).toEqual({ accuracy: 0.75, longerSide: 0.5, arrows: 2 });
});
