// Results on dictionary.txt that were worked out by other programs, or by hand.
import { expect, test } from 'vitest';
import { DICTIONARY, lexiconOf, playAll, tableOf } from '../../../../tests/support/engine.ts';

test('the order of frequency', () => {
  const lexicon = lexiconOf(DICTIONARY);
  const letters = lexicon.lettersByFrequency().map((letter) => lexicon.alphabet.letters[letter]);
  expect(letters.join('')).toBe('eisnartolcdgupmhybfvwkxzqj');
});

test.each([
  ['alphabetical', 154_537, 45],
  ['frequency', 110_198, 1639],
  ['candidate', 20_057, 10_249],
  ['entropy', 21_662, 10_135],
  ['tactician', 20_057, 10_249],
])('%s alone misses %i times, and wins %i words with 6 lives', (name, misses, wins) => {
  expect(playAll({ players: [name] }).misses).toBe(misses);
  expect(playAll({ players: [name], lives: 6 }).wins).toBe(wins);
});

test.each([
  ['frequency', 'alphabetical', {}, 14_452, 7244, 395_266],
  ['frequency', 'alphabetical', { hitAgain: true }, 15_498, 6198, 385_570],
  ['candidate', 'frequency', {}, 18_863, 2833, 220_795],
  ['candidate', 'frequency', { hitAgain: true }, 21_041, 655, 194_421],
  ['candidate', 'frequency', { wholeWord: true }, 20_851, 845, 159_139],
  ['candidate', 'frequency', { wholeWord: true, hitAgain: true, lives: 6 }, 18_316, 495, 147_059],
])('%s against %s with %j ends %i to %i, in %i guesses', (player2, player3, rules, ...expected) => {
  const { games, wins, guesses } = playAll({ players: [player2, player3], ...rules });
  expect([wins, games.filter(({ winner }) => winner === 3).length, guesses]).toEqual(expected);
});

test('candidate alone takes 67,353 guesses where it may name the word', () => {
  expect(playAll({ players: ['candidate'], wholeWord: true }).guesses).toBe(67_353);
});

test('candidate wins 1,339 of the seven-letter words with 3 lives', () => {
  const words = DICTIONARY.filter((word) => word.length === 7);
  expect([words.length, playAll({ words, players: ['candidate'], lives: 3 }).wins]).toEqual([
    1757, 1339,
  ]);
});

test('with weights, candidate saves its misses for the rare words', () => {
  const weights = new Map(DICTIONARY.map((word, index) => [word, 1 + ((index * index) % 97)]));
  const weightOf = (word: string) => weights.get(word) ?? 0;
  const { games, misses } = playAll({ players: ['candidate'], weightOf });
  expect(misses).toBe(20_550);
  expect(games.reduce((sum, game) => sum + weightOf(game.word) * game.misses, 0)).toBe(885_705);
  expect(games.reduce((sum, game) => sum + weightOf(game.word), 0)).toBe(531_794);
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
  expect(expected).toBeCloseTo(23.0178, 4);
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
  expect(share('ngram')).toBeGreaterThan(0.86);
  expect(Math.max(share('frequency'), share('candidate'))).toBeLessThan(0.4);
});
