// The contract that every registered strategy keeps.
import { describe, expect, test } from 'vitest';
import { DICTIONARY, HOUSE_RULES, playAll, tableOf } from '../../../tests/support/engine.ts';
import { CHOOSERS, GUESSERS, lettersOf } from './index.ts';

const WORDS = DICTIONARY.filter((_, index) => index % 24 === 0);

const UNUSUAL = {
  'one word': ['a'],
  phrases: ['ice cream', 'ice water', "don't", 'see-saw', 'iso9000', 'hot dog'],
  'more than 32 letters': ['zażółć', 'gęślą', 'jaźń', 'żółwie', 'съезд', 'ёжики', '𐐨𐐩𐐪'],
  'more than 32 positions': ['a', 'b', 'c'].map((last) => `${'ab'.repeat(31)}c${last}`),
};

/** Some words weigh nothing, and the rest are far apart. */
const weightOf = (word: string) => [0, 0.1, 1, 7, 1e9][(word.codePointAt(1) ?? 1) % 5];

const VARIANTS = { ...HOUSE_RULES, 'whole word, with weights': { wholeWord: true, weightOf } };

const isSolved = ({ word, letters }: { word: string; letters: string[] }) =>
  letters.at(-1) === `[${lettersOf(word)}]` ||
  [...lettersOf(word)].every((letter) => letters.includes(letter));

const LINEUPS = [
  ...GUESSERS.map(({ name }) => [name, { players: [name, 'random'] }] as const),
  ...GUESSERS.map(({ name }) => [`${name} alone`, { players: [name] }] as const),
  ...CHOOSERS.map(
    ({ name }) => [name, { players: ['candidate', 'random'], chooser: name }] as const,
  ),
];

// An illegal move throws, so a game that ends was legal throughout.
describe.each(Object.entries(VARIANTS))('%s', (_, variant) => {
  describe.each(LINEUPS)('%s', (_, lineup) => {
    const setting = {
      ...variant,
      ...lineup,
      players: [...lineup.players],
      words: WORDS,
      deals: 20,
    };

    test('finishes every game on unusual lists', () => {
      for (const [list, words] of Object.entries(UNUSUAL)) {
        expect(playAll({ ...setting, words, deals: 6 }).games.every(isSolved), list).toBe(true);
      }
    });

    test('finishes games on words that the guessers do not know', () => {
      const { games } = playAll({ ...setting, known: ['cat', 'über', 'zebra', 'lantern'] });
      expect(games.every(isSolved)).toBe(true);
    });

    test('loses exactly when the lives run out', () => {
      for (const game of playAll({ ...setting, lives: 3 }).games) {
        const wrongWords = game.letters.filter(
          (move) => move.startsWith('[') && move !== `[${game.word}]`,
        );
        const cost = game.misses + wrongWords.length * ((setting.wrongWordCost ?? 1) - 1);
        expect([game.winner === 1, !isSolved(game)]).toEqual([cost >= 3, cost >= 3]);
      }
    });

    test('plays a game the same whatever came before it, and whatever is cached', () => {
      const deals = [...Array(60).keys()];
      const [forwards, backwards] = [tableOf(setting), tableOf({ ...setting, treeBytes: 0 })];
      const reversed = deals.toReversed().map((deal) => backwards(deal));
      expect(reversed.toReversed()).toEqual(deals.map((deal) => forwards(deal)));
    });
  });
});

// The secret is fixed and the guesser is alone, so that only its own use of the seed can show.
test.each(GUESSERS)(
  '$name heeds the seed just if it says that it is random',
  ({ name, traits }) => {
    const under = (seed: number) =>
      playAll({ players: [name], words: ['lantern'], known: WORDS, lives: 26, deals: 5, seed })
        .games;
    expect(under(1)).toEqual(under(1));
    if (traits.isRandom) expect(under(2)).not.toEqual(under(1));
    else expect(under(2)).toEqual(under(1));
  },
);

test.each(GUESSERS)('$name ignores the board just if it says so', ({ name, traits }) => {
  const openingAt = (word: string) =>
    playAll({ players: [name], words: [word], known: WORDS }).games[0].letters.slice(0, 4);
  const openings = new Set(['lantern', 'bicycle', 'problem'].map((word) => `${openingAt(word)}`));
  expect(openings.size === 1).toBe(traits.ignoresBoard);
});

test.each(CHOOSERS)('$name cheats just if it says so', ({ name, traits }) => {
  const wordsFor = (guesser: string) =>
    playAll({ players: [guesser], chooser: name, words: WORDS, deals: 20 }).games.map(
      ({ word }) => word,
    );
  expect(`${wordsFor('candidate')}` !== `${wordsFor('alphabetical')}`).toBe(traits.cheats);
});

test.each(CHOOSERS.map(({ name }) => name))(
  '%s deals other words under another seed',
  (chooser) => {
    const under = (seed: number) =>
      playAll({ players: ['alphabetical'], chooser, words: WORDS, weightOf, deals: 10, seed })
        .games;
    expect(under(2)).not.toEqual(under(1));
  },
);
