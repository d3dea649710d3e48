// The contract that every registered strategy keeps.
import { describe, expect, test } from 'vitest';
import { DICTIONARY, playAll, tableOf } from '../../../tests/support/engine.ts';
import { CHOOSERS, GUESSERS } from './index.ts';

const WORDS = DICTIONARY.filter((_, index) => index % 12 === 0);

const UNUSUAL = {
  'one word': ['a'],
  phrases: ['ice cream', 'ice water', "don't", 'see-saw', 'iso9000', 'hot dog'],
  'more than 32 letters': ['zażółć', 'gęślą', 'jaźń', 'żółwie', 'съезд', 'ёжики', '𐐨𐐩𐐪'],
  'more than 32 places': ['a', 'b', 'c'].map((last) => `${'ab'.repeat(31)}c${last}`),
};

const isSolved = ({ word, letters }: { word: string; letters: string[] }) =>
  [...word].every((character) => letters.includes(character) || !/\p{L}/u.test(character));

const SEATS = [
  ...GUESSERS.map(({ name }) => [name, { players: [name, 'random'] }] as const),
  ...GUESSERS.map(({ name }) => [`${name} alone`, { players: [name] }] as const),
  ...CHOOSERS.map(
    ({ name }) => [name, { players: ['candidate', 'random'], chooser: name }] as const,
  ),
];

// The board throws at a repeated letter or a non-letter, so a game that ends was legal throughout.
describe.each(SEATS)('%s', (_, seats) => {
  const setting = { ...seats, players: [...seats.players], words: WORDS, deals: 60 };

  test.each(Object.entries(UNUSUAL))('finishes every game on %s', (_, words) => {
    expect(playAll({ ...setting, words, deals: 12 }).games.every(isSolved)).toBe(true);
  });

  test('finishes games on words that the guessers do not know', () => {
    expect(playAll({ ...setting, known: ['cat', 'über', 'zebra'] }).games.every(isSolved)).toBe(
      true,
    );
  });

  test('loses exactly when the lives run out', () => {
    for (const game of playAll({ ...setting, lives: 3 }).games) {
      expect([game.winner === 1, !isSolved(game)]).toEqual([game.misses === 3, game.misses === 3]);
    }
  });

  test('plays a game the same whatever came before it, and whatever is cached', () => {
    const deals = [...Array(120).keys()];
    const [forwards, backwards] = [tableOf(setting), tableOf({ ...setting, treeBytes: 0 })];
    const reversed = deals.toReversed().map((deal) => backwards(deal));
    expect(reversed.toReversed()).toEqual(deals.map((deal) => forwards(deal)));
  });

  test('plays other games under another seed', () => {
    const few = { ...setting, deals: 10 };
    expect(playAll({ ...few, seed: 2 }).games).not.toEqual(playAll(few).games);
  });
});
