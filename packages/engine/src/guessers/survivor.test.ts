import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DICTIONARY, familiesOf, playAll, smallLists } from '../../../../tests/support/games.ts';

/** The most words that any guesser can win, by trying every letter at every step. */
function mostWins(words: string[], guessed: string[], lives: number): number {
  if (lives === 0) return 0;
  if (words.length === 1) return 1;
  const letters = [...new Set(words.join(''))].filter((letter) => !guessed.includes(letter));
  const wins = letters.map((letter) => {
    let sum = 0;
    for (const [pattern, family] of familiesOf(words, [...guessed, letter])) {
      sum += mostWins(family, [...guessed, letter], pattern.includes(letter) ? lives : lives - 1);
    }
    return sum;
  });
  return Math.max(...wins);
}

test('width=all agrees with brute force', () => {
  const property = fc.property(smallLists(30), fc.integer({ min: 1, max: 3 }), (words, lives) => {
    expect(playAll({ words, lives, players: ['survivor:width=all'] }).wins).toBe(
      mostWins(words, [], lives),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('width=all finds the optimum for the seven-letter words with 3 lives', () => {
  const setting = { words: DICTIONARY.filter((word) => word.length === 7), lives: 3 };
  expect(playAll({ ...setting, players: ['candidate'] }).wins).toBe(1339);
  expect(playAll({ ...setting, players: ['survivor:width=all'] }).wins).toBe(1395);
});

test('by default it wins at least 10,350 words with 6 lives, and plans for 6 without a limit', () => {
  const { wins } = playAll({ players: ['survivor'], lives: 6 });
  expect(wins).toBeGreaterThanOrEqual(10_350);
  expect(playAll({ players: ['survivor'] }).games.filter(({ misses }) => misses < 6)).toHaveLength(
    wins,
  );
});
