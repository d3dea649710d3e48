// The gallows shows how many lives are left.
import { NO_COLOURS } from '@hangman-lab/terminal';
import { expect, test } from 'vitest';
import { gallows } from './gallows.ts';

const ink = (left: number, lives: number) =>
  gallows({ livesLeft: left, lives }, NO_COLOURS).join('').replaceAll(' ', '').length;

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('the gallows grows with each of %i lives', (lives) => {
  for (let left = lives; left > 0; left--)
    expect(ink(left - 1, lives)).toBeGreaterThan(ink(left, lives));
});

test.each([1, 6, 9, 10, 1000])('with %i lives, only the last completes the gallows', (lives) => {
  expect(ink(0, lives)).toBe(ink(0, 9));
  expect(ink(1, lives)).toBeLessThan(ink(0, lives));
});
