import { expect, test } from 'vitest';
import { bestOf, tiesWithAbove } from './standings.ts';

const NAMES = ['a', 'b', 'c', 'd'];
const given = (pValues: Record<string, number>) => (higher: string, lower: string) =>
  pValues[higher + lower] ?? 0;

test('the first stands alone if it leads every other, however narrowly', () => {
  expect(bestOf(NAMES, given({ ab: 0.04, ac: 0.04, ad: 0.04 }))).toEqual(['a']);
});

test('leading the second is not enough', () => {
  expect(bestOf(NAMES, given({ ac: 0.2 }))).toEqual(['a', 'c']);
});

test('once it is in doubt, the others are dropped only after correcting for the pairs left', () => {
  const test = given({ ab: 0.5, ac: 0.02, ad: 0.008 });
  // With d gone there are three pairs, not six.
  expect(bestOf(NAMES, given({ ab: 0.5, ac: 0.01, ad: 0.008 }))).toEqual(['a', 'b']);
  expect(bestOf(NAMES, test)).toEqual(['a', 'b', 'c']);
  expect(tiesWithAbove(NAMES, test)).toEqual([false, true, true, false]);
});
