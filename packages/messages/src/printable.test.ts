// How a message cites a value.
import { expect, test } from 'vitest';
import { quoted } from './index.ts';

test('a long value is cut between characters, never inside one', () => {
  expect(quoted('abcd', 3)).toBe('"abc..."');
  expect(quoted('a𐐨𐐨', 3)).toBe('"a𐐨..."');
  expect(quoted('a𐐨𐐨', 4)).toBe('"a𐐨..."');
});
