import { expect, test } from 'vitest';
import { bestOf, tiesWithAbove } from './standings.ts';

const NAMES = ['a', 'b', 'c', 'd'];
const given = (pValues: Record<string, number>) => (higher: string, lower: string) =>
  pValues[higher + lower] ?? 0;

test('the first stands alone if it leads every other, however narrowly', () => {
  expect(bestOf(NAMES, given({ ab: 0.04, ac: 0.04, ad: 0.04 }))).toEqual(['a']);
});

test('leading the second is not enough, and none is dropped from above one that stays', () => {
  expect(bestOf(NAMES, given({ ac: 0.2 }))).toEqual(['a', 'b', 'c']);
});

test('the gaps further down are corrected for their number', () => {
  expect(tiesWithAbove(NAMES, given({ bc: 0.03, cd: 0.5 }))).toEqual([false, false, true, true]);
  expect(tiesWithAbove(NAMES, given({ bc: 0.02, cd: 0.5 }))).toEqual([false, false, false, true]);
});

test('once it is in doubt, the others are dropped only after correcting for the pairs left', () => {
  const test = given({ ab: 0.5, ac: 0.02, ad: 0.008 });
  // With d gone there are three pairs, not six.
  expect(bestOf(NAMES, given({ ab: 0.5, ac: 0.01, ad: 0.008 }))).toEqual(['a', 'b']);
  expect(bestOf(NAMES, test)).toEqual(['a', 'b', 'c']);
  expect(tiesWithAbove(NAMES, test)).toEqual([false, true, true, false]);
});
