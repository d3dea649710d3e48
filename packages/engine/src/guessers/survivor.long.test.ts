import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DICTIONARY,
  lexiconOf,
  playAll,
  smallLists,
  turnAfter,
} from '../../../../tests/support/engine.ts';
import { minimax, turnsOf, weightBy } from '../../../../tests/support/searches.ts';
import { Alphabet, rulesFrom } from '../index.ts';
import { soloExpert } from './survivor.ts';

const cases = (maxWords: number) =>
  fc.record({
    words: smallLists(maxWords),
    salt: fc.constantFrom(0, 3),
    rules: fc.record({
      solo: fc.constant(true),
      lives: fc.integer({ min: 1, max: 3 }),
      wholeWord: fc.boolean(),
      wrongWordCost: fc.constantFrom(1, 2),
    }),
  });

test('width=all wins as much as brute force, under any rules and weights', () => {
  const property = fc.property(cases(30), ({ words, salt, rules }) => {
    const weightOf = weightBy(salt);
    // Brute force over words is slow on a long list. The next test has it on short ones.
    const { best } = minimax(
      Alphabet.of(words).letters,
      rulesFrom({ ...rules, wholeWord: false }),
      weightOf,
    );
    const setting = { ...rules, words, weightOf: salt === 0 ? undefined : weightOf };
    const won = playAll({ ...setting, players: ['survivor:width=all'] })
      .games.filter(({ winner }) => winner === 2)
      .reduce((sum, { word }) => sum + weightOf(word), 0);
    expect(won).toBe(best({ words, guessed: [], lives: rules.lives }).mine);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('with width all, every move is rated as brute force rates it', () => {
  const property = fc.property(cases(8), (setting) => {
    const { letters } = Alphabet.of(setting.words);
    const { after, best } = minimax(letters, rulesFrom(setting.rules), weightBy(setting.salt));
    const expert = soloExpert(Infinity);
    for (const { turn, position, moves, total, textOf } of turnsOf(setting)) {
      for (const move of moves) {
        const rating = expert.rate(turn, move);
        expect(rating.chance).toBeCloseTo(after(textOf(move), position).mine / total, 12);
        expect(rating.bestChance).toBeCloseTo(best(position).mine / total, 12);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the chance of its own first move is the share of the words that it goes on to win', () => {
  const words = DICTIONARY.filter((word) => word.length === 3);
  const { wins, games } = playAll({ words, players: ['survivor'], lives: 5 });
  const lexicon = lexiconOf(words);
  const rating = soloExpert().rate(turnAfter(lexicon, 'cat', '', { solo: true, lives: 5 }), 0);
  expect(lexicon.alphabet.letters[rating.best]).toBe(games[0].letters[0]);
  expect(rating.bestChance).toBeCloseTo(wins / words.length, 12);
});

test('width=all finds the optimum for the seven-letter words with 3 lives', () => {
  const setting = { words: DICTIONARY.filter((word) => word.length === 7), lives: 3 };
  expect(playAll({ ...setting, players: ['candidate'] }).wins).toBe(1339);
  expect(playAll({ ...setting, players: ['survivor:width=all'] }).wins).toBe(1395);
});

test('by default it is within 2 words of the optimum with 6 lives, and plans for 6 without a limit', () => {
  const { wins } = playAll({ players: ['survivor'], lives: 6 });
  expect(wins).toBeGreaterThanOrEqual(10_353 - 2);
  expect(playAll({ players: ['survivor'] }).games.filter(({ misses }) => misses < 6)).toHaveLength(
    wins,
  );
});

test('it names a word once it is sure, and never on a chance', () => {
  const setting = { words: ['ab', 'cd', 'ef'], players: ['survivor'], wholeWord: true };
  const { games } = playAll({ ...setting, lives: 3 });
  expect(games.map(({ letters }) => letters.at(-1)).sort()).toEqual(['[ab]', '[cd]', '[ef]']);
  expect(games.flatMap(({ letters }) => letters.slice(0, -1)).join('')).not.toContain('[');
});
