import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  familiesOf,
  lexiconOf,
  playAll,
  smallLists,
  tableOf,
  turnAfter,
} from '../../../../tests/support/games.ts';
import { findGuesser } from '../index.ts';

type Wins = { mine: number; theirs: number };

/** Minimax over named letters, with none of the solver's short cuts. */
function bruteForce(alphabet: readonly string[]) {
  const solved = new Map<string, Wins>();

  function after(letter: string, words: string[], guessed: string[], lives: number): Wins {
    const wins = { mine: 0, theirs: 0 };
    for (const [pattern, family] of familiesOf(words, [...guessed, letter])) {
      const left = pattern.includes(letter) ? lives : lives - 1;
      if (!pattern.includes('_')) wins.mine++;
      if (!pattern.includes('_') || left === 0) continue;
      const { mine, theirs } = best(family, [...guessed, letter].sort(), left);
      wins.mine += theirs;
      wins.theirs += mine;
    }
    return wins;
  }

  function best(words: string[], guessed: string[], lives: number): Wins {
    const key = `${words}/${guessed}/${lives}`;
    const wins =
      solved.get(key) ??
      alphabet
        .filter((letter) => !guessed.includes(letter))
        .map((letter) => after(letter, words, guessed, lives))
        .sort((a, b) => b.mine - a.mine || a.theirs - b.theirs)[0];
    solved.set(key, wins);
    return wins;
  }

  return { after, best };
}

test('every move of its endgame is as good as the best that brute force finds', () => {
  const property = fc.property(
    smallLists(16),
    fc.constantFrom(1, 2, 3, 5, Infinity),
    (words, lives) => {
      const lexicon = lexiconOf(words);
      const tactician = findGuesser('tactician').create(lexicon);
      const { after, best } = bruteForce(lexicon.alphabet.letters);
      for (const { word, letters } of playAll({ words, lives, players: ['random'] }).games) {
        for (const length of letters.keys()) {
          const guessed = letters.slice(0, length).sort();
          const turn = turnAfter(lexicon, word, guessed, lives);
          const position = [turn.candidates().words(), guessed, turn.board.livesLeft] as const;
          expect(after(lexicon.alphabet.letters[tactician.guess(turn)], ...position)).toEqual(
            best(...position),
          );
        }
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('with one candidate, the guesser to move wins when one letter is hidden or an odd number is unguessed', () => {
  const winner = (word: string, words = [word]) => {
    const play = tableOf({ words, players: ['tactician', 'tactician'] });
    return words.map((_, deal) => play(deal)).find((game) => game.word === word)?.winner;
  };
  expect([winner('aaa'), winner('cat'), winner('cat', ['cat', 'ä'])]).toEqual([2, 3, 2]);
});

test.each([
  ['candidate', 0.88],
  ['entropy', 0.93],
  ['frequency', 0.97],
  ['random', 0.95],
])('against %s it wins at least %f of the games', (rival, share) => {
  const { wins, games } = playAll({ players: ['tactician', rival], deals: 2500 });
  expect(wins / games.length).toBeGreaterThanOrEqual(share);
});
