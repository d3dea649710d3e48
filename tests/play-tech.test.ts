// Each rule of `hangman tech`, through scripted play.
import { expect, test } from 'vitest';
import { every, play } from './support/play.ts';

const tech = (lines: string[], words = 'int', args: string[] = []) =>
  play(['tech', '--file', 'words', ...args], lines, { words });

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

test('--lives sets the misses that are allowed, and the points follow', async () => {
  const { stdout } = await tech(['a', 'int', 'y', 'a', 'b', 'c'], 'int', ['--lives', '3']);
  expect(stdout).toMatch(/2 misses are allowed.*earns you 11 points.*You lost/s);
});

test('--exact-letters leaves ñ hidden when n is guessed', async () => {
  expect((await tech(['n'], 'niño')).stdout).toContain('\nN _ Ñ _\n');
  expect((await tech(['n'], 'niño', ['--exact-letters'])).stdout).toContain('\nN _ _ _\n');
});

test('a seed deals the words that it dealt in version 1.0.0', async () => {
  const lines = Array(3)
    .fill([...'jqzxwvyбж', ...'юя', 'y'])
    .flat();
  const { stdout } = await play(['tech', '--seed', '7'], lines);
  expect(every(stdout, /The word was (\w+)/)).toEqual([
    'HOST',
    'HOST',
    'HOST',
    'PROCESS',
    'PROCESS',
    'PROCESS',
    'BUILD',
    'BUILD',
    'BUILD',
  ]);
});
