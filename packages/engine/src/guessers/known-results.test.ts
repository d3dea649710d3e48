// Results on dictionary.txt that were worked out by other programs, or by hand.
import { expect, test } from 'vitest';
import { DICTIONARY, lexiconOf, playAll, tableOf } from '../../../../tests/support/engine.ts';

test('the order of frequency', () => {
  const lexicon = lexiconOf(DICTIONARY);
  const letters = lexicon.lettersByFrequency().map((letter) => lexicon.alphabet.letters[letter]);
  expect(letters.join('')).toBe('eisnartolcdgupmhybfvwkxzqj');
});

test.each([
  ['alphabetical', 154_600, 45],
  ['frequency', 110_243, 1639],
  ['candidate', 20_115, 10_249],
  ['entropy', 21_692, 10_137],
  ['tactician', 20_115, 10_249],
])('%s alone misses %i times, and wins %i words with 6 lives', (name, misses, wins) => {
  expect(playAll({ players: [name] }).misses).toBe(misses);
  expect(playAll({ players: [name], lives: 6 }).wins).toBe(wins);
});

test.each([
  ['frequency', 'alphabetical', 14_456, 395_414],
  ['candidate', 'frequency', 18_876, 220_938],
])('%s against %s wins %i games in %i guesses', (player2, player3, wins, guesses) => {
  expect(playAll({ players: [player2, player3] })).toMatchObject({ wins, guesses });
});

test('random needs 27k/(k+1) guesses for a word of k different letters', () => {
  const expected =
    DICTIONARY.reduce((sum, word) => sum + 27 - 27 / (new Set(word).size + 1), 0) /
    DICTIONARY.length;
  const { games, guesses } = playAll({
    players: ['random', 'random'],
    deals: 10 * DICTIONARY.length,
  });
  const firstWins = games.filter(({ winner, first }) => winner === first).length;
  expect(expected).toBeCloseTo(23.0176, 4);
  // Both margins are four standard errors.
  expect(Math.abs(guesses / games.length - expected)).toBeLessThan(0.028);
  expect(Math.abs(firstWins / games.length - 0.43285)).toBeLessThan(0.0043);
});

test.each(['candidate', 'entropy', 'survivor', 'tactician'])(
  '%s goes on as frequency when no word fits',
  (name) => {
    const setting = { words: ['jukeboxes'], known: ['tea', 'ten', 'toe'] };
    expect(tableOf({ ...setting, players: [name] })(0)).toEqual(
      tableOf({ ...setting, players: ['frequency'] })(0),
    );
  },
);

test('on words it has never seen, ngram wins far more than frequency and candidate', () => {
  const words = DICTIONARY.filter((_, index) => index % 10 === 0);
  const known = DICTIONARY.filter((_, index) => index % 10 !== 0);
  const share = (name: string) =>
    playAll({ words, known, players: [name], lives: 6 }).wins / words.length;
  expect(share('ngram')).toBeGreaterThan(0.7);
  expect(Math.max(share('frequency'), share('candidate'))).toBeLessThan(0.4);
});
