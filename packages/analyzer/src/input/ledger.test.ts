import { expect, test } from 'vitest';
import { setupOf, wonBy } from '../../../../tests/support/results.ts';
import { gapWarnings, Ledger } from './ledger.ts';

const file = (name: string) => ({ name, path: name });
const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function gapsOf(runGames: number, games: number[], name = 'a.csv', skipped = 0) {
  const setup = setupOf({ runGames });
  const ledger = new Ledger();
  for (const game of games) ledger.admit(wonBy(setup, 2, game), file(name));
  return gapWarnings(ledger.runs.values(), skipped);
}

test('gaps are named whatever the order of the games and the size of the run', () => {
  expect(gapsOf(10_000_000_000, [9_000_000_000, 4, 1, 2])).toEqual([
    expect.stringContaining(
      'missing 9,999,999,996 of its 10,000,000,000 games: 3, 5 to 8,999,999,999 and 9,000,000,001 to 10,000,000,000.',
    ),
  ]);
  expect(gapsOf(300, from(1, 300))).toEqual([]);
});

test.each<[string, Parameters<typeof gapsOf>, RegExp, RegExp]>([
  ['a stopped run', [1000, from(1, 437)], /stopped early.*--resume/, /shard/],
  ['a later shard', [1000, from(251, 500)], /shards, give all.*--resume/, /seems/],
  ['a shard by its name', [1000, from(1, 334), 'shard-1.csv'], /shards, give all/, /seems/],
  ['what may be either', [1000, from(1, 333)], /--resume.*shards/, /seems/],
  ['filtered rows', [10, [1, 3, 5, 7, 9]], /filtered/, /--resume/],
  ['invalid rows', [3, [1, 3], 'a.csv', 1], /Invalid rows/, /--resume|shard/],
])('the advice on missing games fits %s', (_, args, advice, misfit) => {
  const [warning] = gapsOf(...args);
  expect(warning).toMatch(advice);
  expect(warning).not.toMatch(misfit);
});

test('a game counts once in its run, and a repeat that differs is pointed out', () => {
  const ledger = new Ledger();
  expect(ledger.admit(wonBy(setupOf(), 2, 1), file('a.csv'))).toBe(true);
  expect(ledger.admit(wonBy(setupOf({ run: 'other' }), 2, 1), file('b.csv'))).toBe(true);
  expect(ledger.admit(wonBy(setupOf(), 2, 1), file('c.csv'))).toBe(false);
  expect(ledger.warnings()).toEqual([expect.stringContaining('first at c.csv, line 2')]);
  ledger.admit(wonBy(setupOf(), 3, 1), file('d.csv'));
  expect(ledger.warnings()[1]).toContain('differ');
});

test.each([
  [{ seed: 2 }, 'seed'],
  [{ hitAgain: true }, 'rules'],
])('a cell that a run keeps the same is not changed in silence: %j', (change, column) => {
  const ledger = new Ledger();
  ledger.admit(wonBy(setupOf(), 2, 1), file('a.csv'));
  ledger.admit(wonBy(setupOf(change), 2, 2), file('a.csv'));
  expect(ledger.warnings()).toEqual([expect.stringContaining(`a.csv, line 3: ${column} is not`)]);
});

test('pairings are limited to 50,000 different ones, however many files repeat them', () => {
  const ledger = new Ledger();
  const admit = (bot: number) =>
    ledger.admit(wonBy(setupOf({ player2: `bot${bot}` }), 2, bot), file('a.csv'));
  for (const bot of [...from(1, 100), ...from(1, 50_000), 7]) admit(bot);
  expect(() => admit(50_001)).toThrow('more than 50,000 different runs or pairings');
});
