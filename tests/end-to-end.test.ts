// The two programs together, joined by nothing but the CSV.
import { CHOOSERS, GUESSERS } from '@hangman-lab/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './support/programs.ts';
import { csvOf, rowsOf, simulator } from './support/simulator.ts';

function summaryOf(args: string[], options: { cwd: string; input?: string }) {
  const { status, stdout, stderr } = run(
    'hangman-analyzer',
    [...args, '--format', 'json'],
    options,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('frequency beats random in 68.3% of a million games, at 19.2 guesses a game', () => {
  const cwd = scratchFolder();
  simulator('-q -n 1000000 -s 1', cwd);
  const { games, guesses, strategies } = summaryOf([], { cwd });
  expect(games).toBe(1_000_000);
  // Both margins are four standard errors.
  expect(
    Math.abs(strategies.find(({ name }) => name === 'frequency').winRate - 0.6834),
  ).toBeLessThan(0.0019);
  expect(Math.abs(guesses.mean - 19.197)).toBeLessThan(0.02);
});

test('a folder of shards gives the figures of the whole run', () => {
  const cwd = scratchFolder();
  const args = 'tournament -s 1 -n 200 random frequency candidate';
  for (const part of [1, 2, 3, 4, 5, 6, 7])
    simulator(`${args} --shard ${part}/7 -o shards/${part}.csv`, cwd);
  const [parts, whole] = [
    summaryOf(['shards'], { cwd }),
    summaryOf(['-'], { cwd, input: csvOf(args) }),
  ];
  expect([parts.strategies, parts.ratings]).toEqual([whole.strategies, whole.ratings]);
});

test('the analyzer accepts every row that the simulator writes, and counts the same wins', () => {
  const awkward = fc.string({
    unit: fc.constantFrom(...`abcdeßéİıςжё語𐐀 -'"=+@,;7\u0301`),
    maxLength: 6,
  });
  const word = fc
    .tuple(awkward, fc.constantFrom(...'aeñж'), awkward)
    .map((parts) => parts.join(''));
  const setting = fc.record({
    words: fc.array(word, { minLength: 1, maxLength: 30, size: 'max' }),
    players: fc.shuffledSubarray(
      GUESSERS.map(({ name }) => name),
      { minLength: 1, maxLength: 2 },
    ),
    label: fc.constantFrom('', 'a, "b"=', '+1=', "'x=", '名=', 'TRUE=', '007='),
    chooser: fc.constantFrom(...CHOOSERS.map(({ name }) => name)),
    first: fc.constantFrom('2', '3', 'alternate', 'both'),
    lives: fc.option(fc.integer({ min: 1, max: 12 })),
    seed: fc.nat(),
  });
  const property = fc.property(
    setting,
    ({ words, players, label, chooser, first, lives, seed }) => {
      const cwd = scratchFolder({ '=my, words.json': JSON.stringify(words) });
      const args = ['-d', '=my, words.json', '-n', '60', '-s', String(seed), '--chooser', chooser];
      args.push('--player2', label + players[0], '--player3', players[1] ?? 'none');
      if (players.length === 2) args.push('--first', first);
      if (lives !== null) args.push('--lives', String(lives));
      const input = csvOf(args, cwd);
      const { games, strategies } = summaryOf(['-'], { cwd, input });
      const wins = rowsOf(input).filter(({ winner }) => winner === '2').length;
      expect(games).toBe(60);
      expect(strategies).toContainEqual(
        expect.objectContaining({ name: label.slice(0, -1) || players[0], wins }),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
});
