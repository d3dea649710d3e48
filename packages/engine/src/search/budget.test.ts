// Lists on which a search would run away: games must end, and be the same whatever was played before.
import { expect, test } from 'vitest';
import { type Setting, tableOf } from '../../../../tests/support/engine.ts';
import { manyLetters, RHYMES } from '../../../../tests/support/searches.ts';
import { Budget } from './budget.ts';

test('an attempt may spend all of its budget and no more, and other errors pass through', () => {
  const budget = new Budget();
  const spending = (work: number) => () => {
    budget.spend(work);
    return 'done';
  };
  expect(budget.attempt(5, spending(6))).toBeUndefined();
  expect(budget.attempt(5, spending(5))).toBe('done');
  expect(() => budget.attempt(5, () => JSON.parse('{'))).toThrow(SyntaxError);
});

const words = manyLetters(60);
const unlike = { words: RHYMES.slice(0, 20), weightOf: (word: string) => word.charCodeAt(0) };

test.each<Setting>([
  { players: ['survivor'], words, lives: 12 },
  { players: ['survivor', 'random'], words, lives: 12 },
  { players: ['sprinter', 'random'], words },
  { players: ['sprinter', 'random'], words, wholeWord: true },
  { players: ['tactician', 'random'], words, hitAgain: true },
  { players: ['tactician:endgame=30', 'random'], ...unlike },
])('$players plays the same with warm caches as with cold ones (%#)', (setting) => {
  const deals = [0, 1, 2];
  const cold = deals.map((deal) => tableOf(setting)(deal));
  const play = tableOf(setting);
  for (const deal of [5, 4, 3]) play(deal);
  expect(deals.map((deal) => play(deal))).toEqual(cold);
});
