import { expect, test } from 'vitest';
import { DICTIONARY, lexiconOf, tableOf, turnAfter } from '../../../tests/support/engine.ts';
import { findGuesser, GUESSERS, rulesFrom, Table, turnAt } from './index.ts';

const RHYMES = lexiconOf(['bat', 'cat', 'cot', 'hat', 'mat', 'ice cap', 'ice cat']);

test('wrong words are no candidates', () => {
  const after = (word: string, ...moves: string[]) =>
    turnAfter(RHYMES, word, moves, { wholeWord: true }).candidates().words();
  expect(after('cat', 'hat', 'a', 'zzz', 'bat')).toEqual(['cat', 'mat']);
  expect(after('ice cat', 'icecap')).toEqual(['ice cat']);
  expect(after('rat', 'c', 'b', 'h', 'mat')).toEqual([]);
});

test('a position may hold letters and words that the alphabet has not', () => {
  const position = {
    pattern: '_a_',
    missed: ['b', 'ж'],
    wrongWords: ['hat', 'жaж', 'жcat'],
    livesLeft: 2,
  };
  const turn = turnAt(RHYMES, position, rulesFrom({ wrongWordCost: 2 }));
  expect([turn.candidates().words(), turn.board.livesLeft]).toEqual([['cat', 'mat'], 2]);
});

test.each(GUESSERS.map(({ name }) => name).filter((name) => name !== 'random'))(
  '%s moves the same in a position as in the game that led to it',
  (name) => {
    const known = lexiconOf(DICTIONARY.filter((word) => word.length === 4));
    const rules = rulesFrom({ solo: true, lives: 6, wholeWord: true });
    const inGame = turnAfter(known, 'bake', ['s', 'a', 'lake', 'e'], rules);
    const position = { pattern: '_a_e', missed: ['s'], wrongWords: ['lake'], livesLeft: 4 };
    const guesser = findGuesser(name).create(known);
    expect(guesser.guess(turnAt(known, position, rules))).toBe(guesser.guess(inGame));
  },
);

test('a game played step by step, on a given word, is the game that the table plays', () => {
  const known = lexiconOf(DICTIONARY);
  const rules = rulesFrom({ hitAgain: true, wholeWord: true });
  const players = ['candidate', 'random'];
  const guessers = players.map((name) => findGuesser(name).create(known));
  const table = new Table({ rules, seed: 1, dictionary: known, known });
  const play = tableOf({ ...rules, players });
  for (let deal = 0; deal < 20; deal++) {
    const { word, winner, letters } = play(deal, 3);
    const game = table.begin(3, deal, 1, word);
    while (!game.isOver) table.move(guessers[game.player - 2].guess(table.turn()));
    expect([game.winner, game.movesAsText()]).toEqual([winner, letters]);
  }
});
