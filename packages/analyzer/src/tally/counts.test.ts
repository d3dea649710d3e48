import { expect, test } from 'vitest';
import { Counts } from './counts.ts';

test('a count may outgrow its byte without harming its neighbours', () => {
  const counts = new Counts();
  counts.add(9_000_000_001, 7);
  counts.add(9_000_000_000, 200);
  counts.add(3, 1);
  counts.add(9_000_000_000, 200);
  expect([3, 4, 9_000_000_000, 9_000_000_001].map((at) => counts.at(at))).toEqual([1, 0, 400, 7]);
  expect(counts.pages.size).toBe(2);
});
