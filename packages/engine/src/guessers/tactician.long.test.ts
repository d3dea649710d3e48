import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  DICTIONARY,
  lexiconOf,
  playAll,
  tableOf,
  turnAfter,
} from '../../../../tests/support/engine.ts';
import { checkDuels, duelCases, RHYMES } from '../../../../tests/support/searches.ts';
import { duelExpert, findGuesser } from '../index.ts';
import { Budget } from '../search/budget.ts';

test('its endgame and its ratings agree with brute force, under any rules and weights', () => {
  fc.assert(fc.property(duelCases(6), checkDuels), { seed: 1, numRuns: 100 });
});

test('with one candidate, the guesser to move wins when one letter is hidden or an odd number is unguessed', () => {
  const winner = (word: string, words = [word]) => {
    const play = tableOf({ words, players: ['tactician', 'tactician'] });
    return words.map((_, deal) => play(deal)).find((game) => game.word === word)?.winner;
  };
  expect([winner('aaa'), winner('cat'), winner('cat', ['cat', 'ä'])]).toEqual([2, 3, 2]);
});

test.each([
  [{}, 0.9],
  [{ wholeWord: true }, 0.8],
  [{ hitAgain: true }, 0.55],
])('under %j it wins at least %f of its games against candidate', (rules, share) => {
  const { wins, games } = playAll({ ...rules, players: ['tactician', 'candidate'], deals: 500 });
  expect(wins / games.length).toBeGreaterThanOrEqual(share);
});

describe('on words that differ in one letter', () => {
  const opening = (words: string[], weightOf?: (word: string) => number) =>
    turnAfter(lexiconOf(words, weightOf), 'bill', 'il');

  test('it solves the endgame, as the letters are interchangeable', () => {
    const turn = opening(RHYMES.slice(0, 18));
    expect(turn.candidates().size).toBe(16);
    expect(duelExpert().rate(turn, 1)).toBeDefined();
  });

  test('where weights make the letters unlike, it gives up the search and still plays', () => {
    const weightOf = (word: string) => word.charCodeAt(0);
    expect(duelExpert().rate(opening(RHYMES.slice(0, 18), weightOf), 1)).toBeUndefined();
    const setting = { words: RHYMES, weightOf, players: ['tactician:endgame=30', 'random'] };
    expect(playAll({ ...setting, deals: 2 }).games.map(({ winner }) => winner)).not.toContain(1);
  });
});

test('it spends no work on moves that can only tie with the best', () => {
  const turn = turnAfter(lexiconOf(DICTIONARY), 'her', 'qzvyjeat');
  const spend = vi.spyOn(Budget.prototype, 'spend');
  onTestFinished(() => spend.mockRestore());
  expect(turn.candidates().size).toBe(16);
  expect(duelExpert().rate(turn, 1)).toBeDefined();
  expect(spend.mock.calls.length).toBeLessThan(10_000);
});

test('it cannot rate a move while many words fit, or none', () => {
  const lexicon = lexiconOf(DICTIONARY);
  expect(duelExpert().rate(turnAfter(lexicon, 'jazz', ''), 0)).toBeUndefined();
  expect(duelExpert().rate(turnAfter(lexicon, 'qqqa', 'q'), 0)).toBeUndefined();
});

test('it names the likelier of two words', () => {
  const named = (common: string) => {
    const lexicon = lexiconOf(['cat', 'cut'], (word) => (word === common ? 9 : 1));
    const turn = turnAfter(lexicon, 'cat', '', { wholeWord: true });
    return findGuesser('tactician').create(lexicon).guess(turn);
  };
  expect([named('cat'), named('cut')]).toEqual(['cat', 'cut']);
});
