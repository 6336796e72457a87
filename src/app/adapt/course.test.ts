import { expect, test } from 'vitest';
import { advance } from './course';

const start = { done: 0, total: 1000, losses: null, scores: [0.5] };
const after = (done: number) => ({
  done,
  total: 1000,
  losses: { supervised: done, consistency: 0, distribution: 0 },
  scores: [0.4],
});

test('the time left follows the pace so far, and the charts wait their turn', () => {
  const course = advance(advance(null, start, 5000), after(10), 5100);
  expect(course.secondsLeft).toBeCloseTo(9.9);
  expect(course.snapshot.scores).toEqual([0.5]);
  expect(advance(course, after(100), 6000).snapshot).toMatchObject({
    startingScores: [0.5],
    scores: [0.4],
    curve: [{ step: 10 }, { step: 100 }],
  });
});

test('a long run is drawn from averages, and a run that starts over forgets them', () => {
  let course = advance(null, start, 0);
  for (let step = 1; step <= 1000; step++) course = advance(course, after(step), 1000 * step);
  expect(course.snapshot.curve).toHaveLength(143);
  expect(course.snapshot.curve[0]).toMatchObject({ step: 4, supervised: 4 });
  expect(advance(course, start, 2e6).curve).toEqual([]);
});
