import { expect, test } from 'vitest';
import { VirtualRows } from './virtual-rows';

test('a short list scrolls pixel for pixel', () => {
  const rows = new VirtualRows(100, 50, 200);
  expect(rows.height).toBe(5000);
  expect(rows.visible(125)).toEqual({ start: 2, end: 7, top: 100 });
  expect([rows.reveal(0, 125), rows.reveal(4, 125), rows.reveal(6, 125)]).toEqual([0, 125, 150]);
});

test('every row of two million can be reached within a height that browsers allow', () => {
  const rows = new VirtualRows(2_000_000, 64, 600);
  expect(rows.height).toBeLessThan(17_000_000);
  expect(rows.visible(rows.height).end).toBe(2_000_000);
  for (const row of [0, 1, 777_777, 1_999_999]) {
    const { start, end } = rows.visible(rows.reveal(row, 4_000_000));
    expect(row >= start && row < end).toBe(true);
  }
});
