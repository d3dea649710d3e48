// The pictures show how many lives are left.
import { NO_COLOURS } from '@hangman-lab/terminal';
import { expect, test } from 'vitest';
import { gallows } from './gallows.ts';
import { snowman } from './snowman.ts';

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

test.each([1, 3, 6, 9, 1000])('with %i lives, only the last melts the snowman', (lives) => {
  const pictures = Array.from({ length: lives + 1 }, (_, livesLeft) =>
    snowman({ livesLeft, lives }, NO_COLOURS).join('\n'),
  );
  expect(new Set(pictures).size).toBe(Math.min(7, lives + 1));
  expect(pictures.lastIndexOf(pictures[0])).toBe(0);
});
