import { expect, test } from 'vitest';
import { setupOf, wonBy } from '../../../../tests/support/results.ts';
import { Ledger } from './ledger.ts';

test('gaps are named whatever the order of the games and the size of the run', () => {
  const setup = setupOf({ runGames: 10_000_000_000 });
  const ledger = new Ledger();
  for (const game of [9_000_000_000, 4, 1, 2]) ledger.admit(wonBy(setup, 2, game), 'a.csv');
  expect(ledger.warnings()).toEqual([
    expect.stringContaining(
      'missing 9,999,999,996 of its 10,000,000,000 games: 3, 5 to 8,999,999,999 and 9,000,000,001 to 10,000,000,000.',
    ),
  ]);
});

test('a game counts once in its run, and a repeat that differs is pointed out', () => {
  const ledger = new Ledger();
  expect(ledger.admit(wonBy(setupOf(), 2, 1), 'a.csv')).toBe(true);
  expect(ledger.admit(wonBy(setupOf({ run: 'other' }), 2, 1), 'b.csv')).toBe(true);
  expect(ledger.admit(wonBy(setupOf(), 2, 1), 'c.csv')).toBe(false);
  expect(ledger.warnings()).toEqual([expect.stringContaining('first at c.csv, line 2')]);
  ledger.admit(wonBy(setupOf(), 3, 1), 'd.csv');
  expect(ledger.warnings()[1]).toContain('differ');
});

test('a cell that a run keeps the same is not changed in silence', () => {
  const ledger = new Ledger();
  ledger.admit(wonBy(setupOf(), 2, 1), 'a.csv');
  ledger.admit(wonBy(setupOf({ seed: 2 }), 2, 2), 'a.csv');
  expect(ledger.warnings()).toEqual([expect.stringContaining('a.csv, line 3: seed is not')]);
});
