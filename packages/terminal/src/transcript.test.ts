import { expect, test } from 'vitest';
import { NO_COLOURS } from './io.ts';
import { formatTranscript } from './transcript.ts';

const duel = { title: 'Game 1', strategies: ['shuffle', 'ann', 'beth'], word: 'ab-c' };

test('word guesses are quoted, and the boards still line up', () => {
  const moves = [
    { player: 2, guess: 'a', isHit: true, pattern: 'a_-_' },
    { player: 3, guess: 'axe', isHit: false, pattern: 'a_-_', livesLeft: 1 },
    { player: 2, guess: 'abc', isHit: true, pattern: 'ab-c' },
  ];
  expect(formatTranscript({ ...duel, moves, winner: 2 }, NO_COLOURS).split('\n')).toEqual([
    'Game 1: Player 1 (shuffle) chose a word of 3 letters.',
    '  Player 2 (ann)  guesses a       a _ - _',
    '  Player 3 (beth) guesses "axe"   a _ - _   miss, 1 life left',
    '  Player 2 (ann)  guesses "abc"   a b - c',
    'Player 2 (ann) wins: "ab-c" took 3 guesses.',
    '',
  ]);
});

test.each([
  [3, ['Player 2 (ann)']],
  [1, ['Player 2 (ann)', 'Player 3 (beth)']],
])('a forfeit won by player %i names who was at fault', (winner, losers) => {
  const text = formatTranscript({ ...duel, moves: [], winner, fault: 'timeout' }, NO_COLOURS);
  expect(text.match(/Player \d \(\w+\)(?= ran out of time)/g)).toEqual(losers);
  expect(text).toContain('"ab-c" was still hidden after 0 guesses.');
});
