import { expect, test } from 'vitest';
import { played, setupOf } from '../../../../tests/support/results.ts';
import { Referee } from './referee.ts';

const referee = new Referee();
const duel = played(setupOf(), { word: 'a-ha', order: 'xah' });
const lost = played(setupOf({ lives: 2 }), { word: 'owl', order: 'xoy' });

test('a replay tells hits from misses, and counts only letters', () => {
  expect(referee.replay(duel)).toBeUndefined();
  expect(referee).toMatchObject({ length: 3, misses: 1 });
  expect([...referee.hits.subarray(0, 3)]).toEqual([0, 1, 1]);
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
