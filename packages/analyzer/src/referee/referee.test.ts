import { expect, test } from 'vitest';
import { played, setupOf } from '../../../../tests/support/results.ts';
import { Referee } from './referee.ts';

const referee = new Referee();
const duel = played(setupOf(), { word: 'a-ha', order: 'xah' });
const lost = played(setupOf({ lives: 2 }), { word: 'owl', order: 'xoy' });

test('a replay tells hits from misses, and counts only letters', () => {
  expect(referee.replay(duel)).toBeUndefined();
  expect(referee).toMatchObject({ length: 3, misses: 1 });
  expect([0, 1, 2].map((turn) => referee.isHitAt(turn))).toEqual([false, true, true]);
});

test('a letter beyond the basic plane is one letter', () => {
  expect(referee.replay(played(setupOf(), { word: '𐐨𐐩', order: '𐐪𐐨𐐩' }))).toBeUndefined();
  expect(referee).toMatchObject({ length: 2, misses: 1 });
});

test.each([
  [{ ...duel, winner: 3 }, 'winner is 3, but player 2 revealed the last letter of "a-ha"'],
  [{ ...duel, first: 3 }, 'winner is 2, but player 3 revealed'],
  [{ ...duel, winnerStrategy: 'bo' }, 'winner_strategy is "bo", but player 2 is "ada"'],
  [{ ...duel, guesses: 4 }, 'guesses is 4, but "xah" has 3 letters'],
  [{ ...duel, letters: 'aah' }, '"a" is guessed twice'],
  [{ ...duel, letters: '-ah' }, 'the guess "-" is not a letter'],
  [{ ...duel, letters: 'ahx' }, '"a-ha" is complete at guess 2, but the guesses go on'],
  [{ ...duel, letters: 'xay' }, 'neither complete "a-ha" nor use up the lives'],
  [{ ...duel, word: '42' }, 'the word "42" has no letters'],
  [{ ...duel, word: 'a'.repeat(65) }, 'more than 64 characters'],
  [{ ...duel, first: 3, setup: setupOf({ player3: null }) }, 'there is no player 3'],
  [{ ...lost, winner: 2 }, 'winner is 2, but the lives ran out'],
  [{ ...lost, letters: 'xyo' }, 'the lives run out at guess 2'],
] as const)('finds contradiction %#', (record, contradiction) => {
  expect(referee.replay(record)).toContain(contradiction);
});

const words = setupOf({ wholeWord: true, wrongWordCost: 2, lives: 3 });
const named = played(words, { word: 'a-ha', order: 'a[ada][aha]' });
const forfeit = played(setupOf(), { word: 'owl', order: 'o', fault: 'error' });
const unplayed = played(setupOf(), { word: 'owl', order: '', fault: 'timeout' });
const noWinner = { winner: 1, winnerStrategy: 'uniform' } as const;

test.each([
  [played(setupOf({ hitAgain: true }), { word: 'owl', order: 'oxwyl' }), '22332', 2, 0],
  [named, '232', 2, 0],
  [played(words, { word: 'a', order: '[a]', first: 3 }), '3', 3, 0],
  [played(words, { word: 'otto', order: 't[anna][emma]x' }), '232', 1, 2],
  [forfeit, '2', 2, 2],
  [unplayed, '', 3, 3],
  [{ ...unplayed, winner: 2, winnerStrategy: 'ada' }, '', 2, 3],
  [{ ...unplayed, ...noWinner }, '', 1, 3],
  [played(setupOf({ player3: null }), { word: 'owl', order: 'o', fault: 'illegal' }), '2', 1, 2],
] as const)('game %# obeys its rules', (row, players, winner, blanks) => {
  expect(referee.replay(row)).toBeUndefined();
  expect(Array.from({ length: row.guesses }, (_, turn) => referee.playerAt(turn)).join('')).toBe(
    players,
  );
  expect([row.winner, referee.blanks]).toEqual([winner, blanks]);
});

test.each([
  [{ ...duel, setup: setupOf({ hitAgain: true }) }, 'winner is 2, but player 3 revealed'],
  [{ ...named, setup: setupOf() }, 'rules has no whole-word'],
  [{ ...named, letters: 'a[ad][aha]' }, 'does not have 3 letters'],
  [{ ...named, letters: 'a[a-a][aha]' }, 'is not all letters'],
  [{ ...named, letters: 'a[ada][ada]' }, '"ada" is guessed twice'],
  [{ ...named, letters: 'a[ada][aha' }, 'is not closed'],
  [{ ...named, letters: 'x[ada][aha]' }, 'the lives run out at guess 2'],
  [{ ...named, letters: '[aha]ah' }, 'is complete at guess 1'],
  [{ ...named, guesses: 7 }, 'has 3 guesses'],
  [{ ...duel, fault: 'error' }, 'fault is error, but the game was played to its end'],
  [{ ...lost, fault: 'error' }, 'played to its end'],
  [{ ...forfeit, winner: 3 }, 'winner is 3, but player 3 forfeited, so player 2 won'],
  [{ ...forfeit, fault: 'timeout', ...noWinner }, 'player 3 forfeited'],
  [{ ...unplayed, fault: 'error', ...noWinner }, 'player 2 forfeited'],
  [{ ...unplayed, fault: null }, 'neither complete'],
] as const)('finds contradiction %# of format 2', (row, contradiction) => {
  expect(referee.replay(row)).toContain(contradiction);
});

test('each guesser may name 100 words', () => {
  const wrong = (count: number) =>
    Array.from({ length: count }, (_, index) => `[${String.fromCodePoint(0x4e00 + index)}]`).join(
      '',
    );
  const game = (count: number) =>
    played(setupOf({ wholeWord: true }), { word: 'a', order: `${wrong(count)}a` });
  expect(referee.replay(game(200))).toBeUndefined();
  expect(referee.replay(game(201))).toBe('player 2 guesses more than 100 words');
});
