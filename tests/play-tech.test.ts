// Each rule of `hangman tech`, through scripted play.
import { expect, test } from 'vitest';
import { gallows } from '../packages/play/src/tech/gallows.ts';
import { every, play } from './support/play.ts';

const tech = (lines: string[], words = 'int') =>
  play(['tech', '--file', 'words'], lines, { words });

test('welcomes the player, and shows a hit in upper case', async () => {
  expect((await tech(['i'])).stdout).toMatch(/Welcome!.*\n_ _ _\n.*\nI _ _\n/s);
});

test('allows eight misses', async () => {
  const { stdout } = await tech([...'abcdefgh', ...'int']);
  expect(stdout).toContain('Congratulations! INT earns you 10 points.');
});

test('is lost with the ninth miss', async () => {
  expect((await tech([...'abcdefghj'])).stdout).toMatch(/You lost\. The word was INT.*Play again/s);
});

test('is lost with a wrong word', async () => {
  expect((await tech(['ram'])).stdout).toContain('You lost. The word was INT.');
});

test.each(['in', 'ints', 'ram!', 'r4m', '123', '', '-'])(
  'charges nothing for %j',
  async (entry) => {
    const { stdout } = await tech([entry, 'INT']);
    expect(stdout).toMatch(/That costs nothing.*earns you 18 points/s);
  },
);

test.each(['wi-fi 6', 'wifi'])('takes %j for a word with other characters', async (entry) => {
  expect((await tech([entry], 'Wi-Fi_6')).stdout).toContain('Congratulations');
});

test('carries the tally across rounds, and shows it on leaving', async () => {
  const { stdout } = await tech(['int', 'y', 'ram', 'y', 'x', 'int', 'y', 'i', ':quit']);
  expect(every(stdout, /(Points.*)/)).toEqual([
    'Points: 18   Wins: 1   Losses: 0',
    'Points: 18   Wins: 1   Losses: 1',
    'Points: 35   Wins: 2   Losses: 1',
    'Points: 35   Wins: 2   Losses: 1',
  ]);
});

test('the gallows gains a part with each of nine misses', () => {
  const ink = (misses: number) => gallows(misses).join('').replaceAll(' ', '').length;
  for (let misses = 1; misses <= 9; misses++) expect(ink(misses)).toBeGreaterThan(ink(misses - 1));
  expect(gallows(Number.POSITIVE_INFINITY)).toEqual(gallows(9));
});
