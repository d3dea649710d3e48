// The proofs of strength that take too long for every run.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DICTIONARY, lexiconOf, playAll, tableOf } from '../../../../tests/support/engine.ts';
import { checkDuels, duelCases, manyLetters } from '../../../../tests/support/searches.ts';
import { findGuesser, GUESSERS } from '../index.ts';

// Made once, as each remembers its moves, and most games open alike.
const lexicon = lexiconOf(DICTIONARY);
const guessers = new Map(GUESSERS.map(({ name }) => [name, findGuesser(name).create(lexicon)]));
const tactician = guessers.get('tactician');

test.each([
  [3, 8013],
  [6, 10_353],
])('with %i lives the optimum is %i words', (lives, wins) => {
  expect(playAll({ players: ['survivor:width=all'], lives }).wins).toBe(wins);
});

test.each([
  [1, 58_236],
  [3, 57_832],
])('trying %i letters at each step, the fewest guesses are %i', (width, guesses) => {
  expect(playAll({ players: [`sprinter:width=${width}`], wholeWord: true }).guesses).toBe(guesses);
});

test('the endgame agrees with brute force on longer lists', () => {
  fc.assert(fc.property(duelCases(9), checkDuels), { seed: 2, numRuns: 300 });
});

test.each([
  ['candidate', 0.92],
  ['entropy', 0.95],
  ['frequency', 0.97],
  ['random', 0.95],
])('against %s tactician wins at least %f of the games', (rival, share) => {
  const { wins, games } = playAll({ players: [tactician, guessers.get(rival)], deals: 4000 });
  expect(wins / games.length).toBeGreaterThanOrEqual(share);
});

describe.each([
  { hitAgain: true },
  { wholeWord: true },
  { hitAgain: true, wholeWord: true },
  { lives: 6 },
  { lives: 6, wrongWordCost: 2 },
  { lives: 6, wrongWordCost: 2, hitAgain: true },
])('under %j', (rules) => {
  const rivals = GUESSERS.map(({ name }) => name).filter((name) => name !== 'tactician');
  test.each(rivals)('tactician beats %s by three standard errors', (rival) => {
    const deals =
      rules.hitAgain && !['random', 'alphabetical', 'frequency'].includes(rival) ? 1000 : 100;
    const { wins, games } = playAll({ ...rules, players: [tactician, guessers.get(rival)], deals });
    const losses = games.filter(({ winner }) => winner === 3).length;
    expect(wins - losses).toBeGreaterThan(3 * Math.sqrt(wins + losses));
  });
});

test.each(['survivor', 'sprinter'])(
  'alone with 30 lives and many letters, %s ends its games, the same in any order',
  (name) => {
    const setting = { players: [name], words: manyLetters(600), lives: 30 };
    const deals = [...Array(20).keys()];
    const [forwards, backwards] = [tableOf(setting), tableOf(setting)];
    const reversed = deals.toReversed().map((deal) => backwards(deal));
    expect(deals.map((deal) => forwards(deal))).toEqual(reversed.toReversed());
  },
);
