// How the simple guessers treat whole words and weights.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DICTIONARY,
  familiesOf,
  lexiconOf,
  patternOf,
  playAll,
  smallLists,
  turnAfter,
} from '../../../../tests/support/engine.ts';
import { findGuesser } from '../index.ts';

const WORDS = DICTIONARY.filter((word) => word.length === 4);

test.each(['random', 'alphabetical', 'frequency'])('%s never names a word', (name) => {
  const setting = { words: WORDS, players: [name], deals: 50 };
  expect(playAll({ ...setting, wholeWord: true })).toEqual(playAll(setting));
});

test.each(['candidate', 'entropy'])(
  '%s names a word exactly when it is the only one left',
  (name) => {
    const known = WORDS.filter((_, index) => index % 3 !== 0);
    const { games } = playAll({ words: WORDS, known, players: [name], wholeWord: true, deals: 60 });
    for (const { word, letters } of games) {
      for (const [turn, move] of letters.entries()) {
        const before = letters.slice(0, turn);
        const fitting = known.filter(
          (each) =>
            patternOf(each, before) === patternOf(word, before) && !before.includes(`[${each}]`),
        );
        if (fitting.length === 1) expect(move).toBe(`[${fitting[0]}]`);
        else expect(move).toHaveLength(1);
      }
    }
  },
);

test.each(['frequency', 'candidate', 'entropy'])(
  '%s plays equal weights as it does none',
  (name) => {
    const setting = { words: WORDS, players: [name, 'random'], deals: 100 };
    expect(playAll({ ...setting, weightOf: () => 3 })).toEqual(playAll(setting));
  },
);

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

type Score = (words: string[], weightOf: (word: string) => number, letter: string) => number;

const weightWith: Score = (words, weightOf, letter) =>
  sum(words.filter((word) => word.includes(letter)).map(weightOf));

const information: Score = (words, weightOf, letter) => {
  const shares = [...familiesOf(words, [letter]).values()].map(
    (family) => sum(family.map(weightOf)) / sum(words.map(weightOf)),
  );
  return -sum(shares.map((share) => share * Math.log2(share)));
};

test.each([
  ['frequency', weightWith],
  ['candidate', weightWith],
  ['entropy', information],
])('%s weighs the words by their counts', (name, score) => {
  const counts = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 12, maxLength: 12 });
  const property = fc.property(smallLists(12), counts, (words, weights) => {
    const weightOf = (word: string) => weights[words.indexOf(word)];
    const known = lexiconOf(words, weightOf);
    const scores = known.alphabet.letters.map((letter) => score(words, weightOf, letter));
    const move = findGuesser(name)
      .create(known)
      .guess(turnAfter(known, words[0], ''));
    expect(scores[Number(move)]).toBeCloseTo(Math.max(...scores), 5);
  });
  fc.assert(property, { seed: 1 });
});

test('entropy goes for a hit where one word has all the weight', () => {
  const words = ['fog', 'log', 'nil'];
  const weightOf = (word: string) => (word === 'log' ? 4 : 0);
  const { games } = playAll({ words, weightOf, players: ['entropy'], deals: 3 });
  expect(games.find(({ word }) => word === 'log')?.letters).toEqual([...'glo']);
});
